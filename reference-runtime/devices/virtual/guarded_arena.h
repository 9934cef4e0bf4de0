// Memory in which a virtual GPU can tell each byte's use: allocations have unused space on either
// side, and freed ones are not handed out again at once.
#pragma once

#include "devices/virtual/arena.h"
#include "devices/virtual/shadow.h"

#include <deque>

namespace offcheck {

class GuardedArena {
public:
  /// The quarantine keeps the latest of all sizes, and beyond those up to so many and so much.
  static constexpr std::size_t kAlwaysKept = 4, kMostKept = 2048, kMostKeptBytes = 8 << 20;

  GuardedArena() : shadow_(arena_.range(), arena_.room_for_marks()) {}

  abi::Range range() const { return arena_.range(); }
  Shadow& shadow() { return shadow_; }

  /// 0 if there is no room.
  Address allocate(std::size_t size, bool is_heap = false);
  /// False if no allocation starts there.
  bool release(Address address);

  /// Whether it lies in an allocation that was freed, and is still held back.
  bool is_freed(Address address) const;

private:
  struct Piece {
    Address start; ///< What the arena knows it by.
    abi::Range range;
  };

  void let_oldest_go();

  Arena arena_;
  Shadow shadow_;
  mutable std::mutex mutex_;
  std::map<Address, Piece> in_use_;
  std::deque<Piece> quarantine_;
  std::size_t kept_bytes_ = 0;
};

} // namespace offcheck
