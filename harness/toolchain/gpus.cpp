#include "toolchain/gpus.h"

#include "base/error.h"
#include "base/installation.h"
#include "base/json_fields.h"
#include "process/supervise.h"

#include <fmt/format.h>

namespace offcheck {

// A driver can take many seconds to wake a GPU that nobody keeps open.
constexpr double kProbeSeconds = 120;

static GpuSurvey read_survey(const std::string& text) {
  // A driver may print lines of its own first.
  const Words lines = split(text, "\n");
  const Json answer = Json::parse(lines.empty() ? "" : lines.back());
  GpuSurvey survey{{}, answer.value("problem", "")};
  for (const Json& gpu : answer.at("gpus"))
    survey.gpus.push_back({gpu.at("name"), gpu.at("uid"), gpu.at("architecture"),
                           gpu.at("hardware"), static_cast<int>(survey.gpus.size())});
  return survey;
}

GpuSurvey survey_gpus(const Configuration& configuration) {
  const fs::path probe = installation::libexec() / "find-gpus";
  if (std::error_code error; !fs::exists(probe, error))
    return {{}, fmt::format("{} is missing from this build of offcheck", probe.string())};
  const Ending ending =
      supervise({.arguments = {probe, configuration.probe},
                 .environment = program_environment(configuration, current_environment()),
                 .time_limit = kProbeSeconds});
  if (!ending.status.succeeded()) {
    const std::string said = printable(trim(ending.err.text(kRecordedBytes)));
    return {{},
            fmt::format("the program that asks the driver for GPUs {}{}", ending.status.describe(),
                        said.empty() ? "" : ": " + said)};
  }
  try {
    return read_survey(ending.out.text(kRecordedBytes));
  } catch (const Json::exception& error) {
    return {{}, fmt::format("the answer of {} cannot be read: {}", probe.string(), error.what())};
  }
}

static void set_tag(Configuration& configuration, const std::string& tag, bool wanted) {
  for (Words* tags : {&configuration.tags, &configuration.device.tags}) {
    if (!wanted)
      std::erase(*tags, tag);
    else if (!contains(*tags, tag))
      tags->push_back(tag);
  }
}

void adopt_gpus(Configuration& configuration, const GpuSurvey& survey) {
  Device& device = configuration.device;
  if (survey.gpus.empty())
    throw Error(
        fmt::format("the device {} cannot run here: {}", device.name, survey.problem),
        "Choose another --device, or build with 'offcheck pack' for a machine that has it.");
  configuration.gpus.clear();
  Words others;
  for (const Gpu& gpu : survey.gpus) {
    if (configuration.architecture.empty() ||
        runs_on(configuration.architecture, configuration.also_runs_on, gpu.architecture))
      configuration.gpus.push_back(gpu);
    else if (!contains(others, gpu.architecture))
      others.push_back(gpu.architecture);
  }
  if (configuration.gpus.empty())
    throw Error(fmt::format("code for {} does not run on any GPU of the device {}, which has {}",
                            configuration.architecture, device.name, join(others, " and ")),
                fmt::format("Build with --arch {}.", without_features(others.front())));
  if (!std::ranges::all_of(configuration.gpus, &Gpu::hardware)) {
    device.hardware = false;
    set_tag(configuration, "stand-in", true);
    // For results only: a test that requires it relies on what the virtual GPU reports.
    if (!device.is_virtual())
      device.tags.emplace_back("virtual");
  }
  set_tag(configuration, "several-devices", configuration.gpus.size() > 1);
}

void find_gpus(Configuration& configuration) {
  if (!configuration.probe.empty())
    adopt_gpus(configuration, survey_gpus(configuration));
}

} // namespace offcheck
