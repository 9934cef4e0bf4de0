// What can be known of the host's memory from outside the program.
#pragma once

#include "devices/device.h"
#include "diagnostics/checks/heap_preload.h"

namespace offcheck {

class HostMemory {
public:
  /// `find` may be null.
  explicit HostMemory(FindHeapBlock* find) : find_(find) {}
  /// With the preloaded library, if that is there and sees the program's allocations.
  static HostMemory of_process();

  bool knows_heap() const { return find_ != nullptr; }
  std::optional<HeapBlock> block_at(Address address, std::size_t size = 1) const;
  /// The block of the heap that a section belongs to and does not fit in. `base` is where its
  /// object starts.
  std::optional<HeapBlock> find_overrun(Address base, Address begin, std::size_t size) const;

  /// False if the bytes are not there to be read. The system copies them, so it never faults.
  static bool read(Address address, std::span<std::uint8_t> into);

private:
  FindHeapBlock* find_;
};

} // namespace offcheck
