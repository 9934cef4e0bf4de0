// Device memory that stands for a piece of host memory.
#pragma once

#include "devices/device.h"

#include <algorithm>
#include <bit>

namespace offcheck {

struct Allocation {
  Address address = 0; ///< Of the first byte's copy.
  Address handle = 0;  ///< What to give to Device::release; 0 if there was no room.
};

/// Allocates room for the `size` bytes at `begin`, part of an object that starts at `base`.
///
/// Compilers do not pass a type's alignment, yet device code relies on it. So the copy is given the
/// alignment that the host's happens to have, up to what an object of this size could need.
inline Allocation allocate_like(Device& device, Address base, Address begin, std::size_t size) {
  constexpr std::size_t kWidestVector = 64;
  const std::size_t most = std::max(std::bit_floor(size), kWidestVector);
  const std::size_t alignment =
      std::size_t{1} << std::max(std::countr_zero(base | most), std::countr_zero(begin | most));
  const std::size_t phase = begin & (alignment - 1);
  const std::size_t slack = alignment <= kAllocationAlignment
                                ? phase
                                : alignment - kAllocationAlignment + phase % kAllocationAlignment;
  if (size > SIZE_MAX / 2)
    return {};
  const Address handle = device.allocate(size + slack, MemoryKind::Device);
  const Address address = handle + ((phase - handle) & (alignment - 1));
  if (slack != 0 && handle)
    device.narrow(handle, address, size);
  return {address, handle};
}

} // namespace offcheck
