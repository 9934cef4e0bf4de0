// The marks of a loaded image: all of it may be used, but for the red zones around its variables.
#pragma once

#include "devices/virtual/device_memory.h"

#include <cstdlib>

namespace offcheck {

class ImageShadow {
public:
  ImageShadow(DeviceMemory& memory, abi::Range image, std::span<const abi::Range> variables);
  ~ImageShadow() { memory_.remove_image(shadow_); }

  abi::ShadowedRange view() const { return shadow_.view(); }

private:
  DeviceMemory& memory_;
  std::unique_ptr<std::uint8_t, void (*)(void*)> marks_;
  Shadow shadow_;
};

} // namespace offcheck
