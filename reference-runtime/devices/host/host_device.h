// The host device: x86-64 images run on the CPU, with their own copy of data and globals.
#pragma once

#include "devices/driver.h"

namespace offcheck {

std::unique_ptr<Driver> make_host_driver(const Settings& settings);

} // namespace offcheck
