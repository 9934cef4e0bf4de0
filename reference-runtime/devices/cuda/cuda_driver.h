// NVIDIA GPUs, through the CUDA Driver API.
#pragma once

#include "devices/driver.h"

namespace offcheck {

/// It opens `library` only when it is asked for devices.
std::unique_ptr<Driver> make_cuda_driver(const Settings& settings,
                                         const char* library = "libcuda.so.1");

} // namespace offcheck
