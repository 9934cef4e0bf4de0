// Device memory for the private and firstprivate items of one launch.
#pragma once

#include "devices/allocation.h"
#include "diagnostics/events.h"
#include "mapping/map_item.h"

namespace offcheck {

class PrivateStorage {
public:
  explicit PrivateStorage(Device& device) : device_(device) {}
  ~PrivateStorage() {
    if (!pieces_.empty() || own_)
      release();
  }
  PrivateStorage(const PrivateStorage&) = delete;
  PrivateStorage& operator=(const PrivateStorage&) = delete;

  /// Allocates and initialises a Private item, and sets its `device`. Pointers inside it that
  /// other items lead from, such as the captures of a lambda, get their device values.
  void add(MapItem& item, std::span<const MapItem> all);
  /// Memory of the runtime's own that starts with `contents`, for one use in a launch. It is no
  /// part of the program, so observers hear nothing of it.
  Address add_own(std::span<const std::byte> contents, std::size_t size);

private:
  struct Piece {
    Allocation memory;
    const MapItem* item;
  };

  MemoryEvent describe(MemoryAction action, const Piece& piece) const;
  void release() noexcept;

  Device& device_;
  absl::InlinedVector<Piece, 8> pieces_;
  Address own_ = 0;
};

} // namespace offcheck
