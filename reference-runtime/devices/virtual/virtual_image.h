// A retargeted image on a virtual GPU.
#pragma once

#include "devices/virtual/arena.h"
#include "devices/virtual/reachable_memory.h"
#include "diagnostics/settings.h"

namespace offcheck {

/// What an image needs of the device that it is on.
struct VirtualHardware {
  const Settings& settings;
  std::uint32_t warp_size;
  Arena& memory;
  ReachableMemory& reachable;
};

std::unique_ptr<Image> load_virtual_image(std::vector<std::byte> bytes,
                                          const VirtualHardware& hardware);

} // namespace offcheck
