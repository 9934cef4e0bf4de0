// A retargeted image on a virtual GPU.
#pragma once

#include "devices/virtual/virtual_tracker.h"
#include "diagnostics/settings.h"

namespace offcheck {

/// What an image needs of the device that it is on.
struct VirtualHardware {
  const Settings& settings;
  std::uint32_t warp_size;
  DeviceMemory& memory;
  VirtualTracker& tracker;
};

std::unique_ptr<Image> load_virtual_image(std::vector<std::byte> bytes,
                                          const VirtualHardware& hardware);

} // namespace offcheck
