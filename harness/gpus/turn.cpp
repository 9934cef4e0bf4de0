#include "gpus/turn.h"

#include "base/installation.h"
#include "gpus/visibility.h"
#include "steps/notices.h"

#include <algorithm>
#include <fmt/format.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

namespace offcheck {
namespace {

constexpr const char* kEnvironmentFile = "environment";
constexpr double kTrialSeconds = 60;
constexpr unsigned kRestSeconds = 2; // For a driver that is resetting the GPU.

// While this lives, the lit glue does not count time against the script.
class Waiting {
public:
  explicit Waiting(const Attempt& attempt)
      : mark_(attempt.folder / fmt::format("waiting-{}", getpid())) {
    write_file(mark_, "");
  }
  Waiting(const Waiting&) = delete;
  Waiting& operator=(const Waiting&) = delete;
  ~Waiting() { unlink(mark_.c_str()); }

private:
  fs::path mark_;
};

// In `%run | %run`, the second must not take the slot that the first needs.
void wait_for_input() {
  struct stat input{};
  pollfd ready{STDIN_FILENO, POLLIN, 0};
  if (fstat(STDIN_FILENO, &input) == 0 && S_ISFIFO(input.st_mode))
    poll(&ready, 1, -1);
}

bool needs_several_devices(const Annotations& annotations) {
  return std::ranges::any_of(annotations.required, [](const std::string& expression) {
    return contains(replace_all(expression, "!several-devices", ""), "several-devices");
  });
}

} // namespace

void prepare_gpu_trials(const fs::path& shared) {
  std::string entries;
  for (const auto& [name, value] : current_environment())
    entries += fmt::format("{}={}{}", name, value, '\0');
  write_file(shared / kEnvironmentFile, entries, 0600);
}

GpuTurn::GpuTurn(const Attempt& attempt)
    : attempt_(attempt), configuration_(attempt.settings.configuration) {
  // Where there is no way to tell GPUs apart, they count as one.
  std::vector<int> gpus = gpu_numbers(configuration_);
  if (gpus.empty() && !configuration_.device.hardware)
    return;
  if (gpus.empty() || configuration_.gpu_variable.empty())
    gpus = {0};
  const std::string& kind =
      configuration_.probe.empty() ? configuration_.device.name : configuration_.probe;
  slots_.emplace(fs::path(attempt.settings.shared) / "gpus" / kind, gpus,
                 attempt.settings.jobs_per_gpu);
}

bool GpuTurn::begin(Environment& environment, const Environment& own_settings) {
  if (!slots_)
    return true;
  const std::string& variable = configuration_.gpu_variable;
  const bool sets_own_gpus = own_settings.contains(variable) ||
                             (environment.contains(variable) && environment[variable].empty());
  const size_t count = variable.empty() ? 1 : configuration_.gpus.size();
  const bool several = count > 1 && needs_several_devices(attempt_.annotations());
  const bool counts_on_order =
      sets_own_gpus || !contains(Words{"", "0"}, value_of(environment, "OMP_DEFAULT_DEVICE"));
  {
    const Waiting waiting(attempt_);
    wait_for_input();
    lease_ = counts_on_order ? slots_->take_all(std::max<size_t>(count, 1))
             : several       ? slots_->take_all(2)
                             : slots_->take_one(std::hash<std::string>()(attempt_.id));
  }
  if (lease_.gpus.empty()) {
    attempt_.give_up(fmt::format("{} left for the device {}",
                                 slots_->in_use().empty() ? "no GPU is" : "too few GPUs are",
                                 configuration_.device.name));
    return false;
  }
  std::vector<int> order = lease_.gpus;
  for (int gpu : slots_->in_use())
    if (std::ranges::find(order, gpu) == order.end())
      order.push_back(gpu);
  if (!sets_own_gpus)
    show_gpus(environment, configuration_, order);
  return true;
}

// Empty if data makes its way to the GPU and back.
std::string GpuTurn::trouble_with(int gpu) const {
  // Not in this process's environment, which the test may have changed.
  Environment base;
  for (const std::string& entry :
       split(read_file(fs::path(attempt_.settings.shared) / kEnvironmentFile), {"\0", 1}))
    base.emplace(entry.substr(0, entry.find('=')), entry.substr(entry.find('=') + 1));
  Command command{
      .arguments = {installation::libexec() / "find-gpus", configuration_.probe, "--try"},
      .environment = program_environment(configuration_, base),
      .time_limit = kTrialSeconds};
  show_gpus(command.environment, configuration_, {gpu});
  const Ending ending = supervise(command);
  if (ending.status.succeeded())
    return {};
  const Words said = split(ending.err.text(kRecordedBytes), "\n");
  return "a trial " + ending.status.describe() + (said.empty() ? "" : ": " + said.back());
}

GpuTurn::Health GpuTurn::examine(int gpu) const {
  if (!slots_->is_closed(gpu) && trouble_with(gpu).empty()) {
    slots_->note_that_it_works(gpu);
    return Health::Sound;
  }
  // It may only be busy with another test's hung kernel, so it is judged when it is idle.
  const Descriptor closed = slots_->close(gpu);
  if (const std::vector<int> gpus = slots_->in_use(); std::ranges::find(gpus, gpu) == gpus.end())
    return Health::RetiredAlready;
  std::string trouble = trouble_with(gpu);
  if (!trouble.empty()) {
    sleep(kRestSeconds);
    trouble = trouble_with(gpu);
  }
  if (trouble.empty()) {
    slots_->note_that_it_works(gpu);
    return Health::Recovered;
  }
  slots_->retire(gpu);
  post_notice(attempt_.settings.shared, Notice::Event,
              fmt::format("GPU {} of the device {} was taken out of use, as {}", gpu,
                          configuration_.device.name, trouble));
  return Health::FoundBroken;
}

std::string GpuTurn::end(const Status& status, bool as_required) {
  std::vector<std::pair<int, bool>> doubts; // A GPU, and whether this was the first to hang on it.
  for (int gpu : lease_.gpus)
    // An abort that a test asks for can also come of a GPU that has failed.
    if (!as_required || (!status.succeeded() && slots_->is_closed(gpu)))
      doubts.emplace_back(gpu, status.timed_out && slots_->is_first_to_hang(gpu));
  lease_.locks.clear();
  if (doubts.empty() || configuration_.probe.empty())
    return {};

  const Waiting waiting(attempt_);
  std::string remark;
  bool is_in_doubt = false;
  bool is_its_own = false;
  for (const auto& [gpu, hung_first] : doubts) {
    const Health health = examine(gpu);
    if (health == Health::Sound)
      continue;
    is_in_doubt = true;
    // A test that meets the same trouble on its second try is taken to have caused it.
    is_its_own = is_its_own || hung_first ||
                 (attempt_.has_started_over() && health != Health::RetiredAlready);
    if (health != Health::Recovered)
      remark += fmt::format("; GPU {} did not work afterwards", gpu);
  }
  if (is_in_doubt && !is_its_own)
    attempt_.start_over();
  return remark;
}

} // namespace offcheck
