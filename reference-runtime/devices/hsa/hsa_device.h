// One AMD GPU.
#pragma once

#include "devices/hsa/platform.h"

namespace offcheck::hsa {

/// `gpu` is one of the platform's.
std::unique_ptr<Device> make_device(int number, const Settings& settings,
                                    std::shared_ptr<Platform> platform, const Gpu& gpu);

} // namespace offcheck::hsa
