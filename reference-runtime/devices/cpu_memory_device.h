// A device whose memory is in the host's address space, so that the CPU makes its copies.
#pragma once

#include "devices/device.h"

#include <cstring>

namespace offcheck {

class CpuMemoryDevice : public Device {
public:
  using Device::Device;

  void copy_in(Address device, Address host, std::size_t size) final { copy(device, host, size); }
  void copy_out(Address host, Address device, std::size_t size) final { copy(host, device, size); }
  void copy_from(Address destination, Device& owner, Address source, std::size_t size) final {
    owner.copy_out(destination, source, size);
  }
  void fill(Address device, unsigned char value, std::size_t size) final {
    std::memset(pointer_to(device), value, size);
  }

private:
  // A program may associate or copy storage with itself.
  static void copy(Address to, Address from, std::size_t size) {
    std::memmove(pointer_to(to), pointer_to(from), size);
  }
};

} // namespace offcheck
