// The time and memory that a whole process with one target region takes.
#include "support.h"

#include <filesystem>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

namespace offcheck::bench {
namespace {

/// Runs the program to its end. Returns its peak resident size in KiB, or 0 if it failed.
long run(const std::string& program) {
  int ends[2];
  if (pipe(ends) != 0)
    return 0;
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
  char* arguments[] = {const_cast<char*>(program.c_str()), nullptr};
  pid_t child = 0;
  int status = -1;
  if (posix_spawn(&child, program.c_str(), &actions, nullptr, arguments, environ) == 0)
    waitpid(child, &status, 0);
  posix_spawn_file_actions_destroy(&actions);
  close(ends[1]);
  char output[32] = {};
  const bool succeeded = status == 0 && read(ends[0], output, sizeof output - 1) > 0;
  close(ends[0]);
  return succeeded ? std::strtol(output, nullptr, 10) : 0;
}

void one_region(benchmark::State& state) {
  const std::string program =
      std::filesystem::read_symlink("/proc/self/exe").parent_path() / "programs/one-region";
  long peak = 0;
  bool all_ran = true;
  for (auto _ : state) {
    const long kibibytes = run(program);
    all_ran &= kibibytes != 0;
    peak = std::max(peak, kibibytes);
  }
  state.counters["peak_rss_bytes"] = 1024.0 * static_cast<double>(peak);
  expect(state, all_ran, "the program failed, or ran its region on the host");
}
BENCHMARK(one_region)->Name("process/one_region")->UseRealTime();

} // namespace
} // namespace offcheck::bench
