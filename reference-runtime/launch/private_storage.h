// Device memory for the private and firstprivate items of one launch.
#pragma once

#include "mapping/map_item.h"

namespace offcheck {

class PrivateStorage {
public:
  explicit PrivateStorage(Device& device) : device_(device) {}
  ~PrivateStorage() {
    for (Address handle : handles_)
      device_.release(handle, MemoryKind::Device);
  }
  PrivateStorage(const PrivateStorage&) = delete;
  PrivateStorage& operator=(const PrivateStorage&) = delete;

  /// Allocates and initialises a Private item, and sets its `device`. Pointers inside it that
  /// other items lead from, such as the captures of a lambda, get their device values.
  void add(MapItem& item, std::span<const MapItem> all);

private:
  Device& device_;
  absl::InlinedVector<Address, 8> handles_;
};

} // namespace offcheck
