#pragma once

#include "toolchain/configuration.h"

namespace offcheck {

// The driver's numbers of the configuration's GPUs.
std::vector<int> gpu_numbers(const Configuration& configuration);

// Makes a program see these GPUs alone, in this order. Numbers count among those that the
// configuration's own environment shows, so a batch system's choice is kept to.
void show_gpus(Environment& environment, const Configuration& configuration,
               const std::vector<int>& gpus);

} // namespace offcheck
