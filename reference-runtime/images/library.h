// The device side of one executable or shared library, whichever compiler built it.
#pragma once

#include "devices/device.h"

namespace offcheck {

enum class EntryKind {
  Kernel,           ///< `host` identifies the target region.
  Global,           ///< A `declare target` variable.
  ReferencePointer, ///< A pointer to one, for `link` and for unified shared memory.
  IndirectFunction, ///< The named global holds the function's address on the device.
  IndirectTable,    ///< The named global holds the address of the device's copy of this vtable.
  Constructor,
  Destructor,
};

/// Pairs something on the host with a symbol of the image.
struct Entry {
  EntryKind kind;
  Address host;
  std::size_t size;
  std::string name;
};

struct Library {
  /// What the program knows it by.
  Address key = 0;
  /// One for each target. They lie in the program's own memory, and go when it is unloaded.
  std::vector<std::span<const std::byte>> images;
  std::vector<Entry> entries;
  bool requires_unified_memory = false;
  bool requires_reverse_offload = false;
};

} // namespace offcheck
