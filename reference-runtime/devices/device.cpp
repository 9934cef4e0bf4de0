#include "devices/device.h"

#include "diagnostics/error.h"

#include <algorithm>

namespace offcheck {

void Device::release_quietly(Address address, MemoryKind kind) noexcept {
  try {
    release(address, kind);
  } catch (const Error&) {
    return;
  }
}

void Device::copy_all(std::span<const Copy> copies) {
  for (const Copy& copy : copies) {
    if (copy.direction == Direction::ToDevice)
      copy_in(copy.device, copy.host, copy.size);
    else
      copy_out(copy.host, copy.device, copy.size);
  }
}

void Device::copy_from(Address destination, Device& owner, Address source, std::size_t size) {
  constexpr std::size_t kBufferSize = std::size_t{4} << 20;
  std::vector<std::byte> buffer(std::min(size, kBufferSize));
  for (std::size_t done = 0; done < size; done += buffer.size()) {
    std::size_t piece = std::min(buffer.size(), size - done);
    owner.copy_out(address_of(buffer.data()), source + done, piece);
    copy_in(destination + done, address_of(buffer.data()), piece);
  }
}

} // namespace offcheck
