// The GPUs that a configuration's programs would find.
#pragma once

#include "toolchain/configuration.h"

namespace offcheck {

struct GpuSurvey {
  std::vector<Gpu> gpus;
  std::string problem; // Why there are none.
};

// Asks the vendor's driver, in the environment that programs get. The configuration has a probe.
GpuSurvey survey_gpus(const Configuration& configuration);

// Makes the configuration say what is there to run on: its GPUs, whether they are hardware, and the
// tags that follow. Throws Error if no GPU can run its code. Does nothing without a probe.
void find_gpus(Configuration& configuration);
void adopt_gpus(Configuration& configuration, const GpuSurvey& survey);

} // namespace offcheck
