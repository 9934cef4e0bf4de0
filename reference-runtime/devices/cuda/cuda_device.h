// One NVIDIA GPU as a Device.
#pragma once

#include "devices/cuda/machine.h"

namespace offcheck::cuda {

/// `context` is one of the machine's.
std::unique_ptr<Device> make_device(int number, std::shared_ptr<Machine> machine, Context& context);

} // namespace offcheck::cuda
