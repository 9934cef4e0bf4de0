// AMD's GPUs, through ROCm's HSA runtime.
#pragma once

#include "devices/driver.h"

namespace offcheck {

/// It opens nothing until it is asked for its devices.
std::unique_ptr<Driver> make_hsa_driver(const Settings& settings);

} // namespace offcheck
