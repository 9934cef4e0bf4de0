// A cubin, loaded as a module.
#pragma once

#include "devices/cuda/machine.h"
#include "devices/cuda/streams.h"

namespace offcheck::cuda {

/// What an image needs of the device that it is on.
struct ImageHome {
  Device& device;
  const Machine& machine;
  Context& context;
  StreamPool& streams;
};

std::unique_ptr<Image> load_image(std::vector<std::byte> bytes, const ImageHome& home);

} // namespace offcheck::cuda
