// Finds dropped results by comparing contents.
#pragma once

#include "devices/access_tracker.h"

namespace offcheck {

/// For a device that cannot say what its code wrote: what a mapping held when it was last copied,
/// either way. A write that leaves a byte as it was goes unnoticed.
class KnownContents {
public:
  /// New memory is filled with a pattern first, or a result might equal what was left there.
  KnownContents(Device& device, Address begin, std::size_t size, bool is_new);

  /// For a part of it.
  void refresh(Address address, std::size_t size);
  UnsavedResults find_unsaved() const;

private:
  Device& device_;
  Address begin_;
  std::vector<std::uint8_t> bytes_;
};

} // namespace offcheck
