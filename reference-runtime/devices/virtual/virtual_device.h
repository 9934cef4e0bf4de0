// The virtual GPUs: code for nvptx64 or amdgcn, retargeted at link time, runs on the CPU with a
// GPU's execution model and its own memory.
#pragma once

#include "devices/driver.h"

namespace offcheck {

/// The warp size, 32 or 64, chooses NVIDIA or AMD.
std::unique_ptr<Driver> make_virtual_driver(const Settings& settings, std::uint32_t warp_size);

} // namespace offcheck
