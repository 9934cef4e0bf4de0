#include "devices/virtual/guarded_arena.h"

#include <algorithm>

namespace offcheck {
namespace {

/// An array's red zones grow with it, as one step too far may be a whole row.
std::size_t red_zone(std::size_t size) {
  constexpr std::size_t kWidest = 1 << 20;
  return std::min(size / 2, kWidest) / Arena::kGranule * Arena::kGranule;
}

} // namespace

Address GuardedArena::allocate(std::size_t size, bool is_heap) {
  if (size > range().size)
    return 0;
  // What lies before the next allocation serves a small one as the zone after it.
  const std::size_t after = red_zone(size), before = std::max(after, Arena::kGranule);
  const std::size_t total = before + std::max<std::size_t>(size, 1) + after;
  std::unique_lock lock(mutex_);
  Address start = 0;
  while (!(start = arena_.allocate(total))) {
    if (quarantine_.empty())
      return 0;
    let_oldest_go();
  }
  const abi::Range range{start + before, size};
  in_use_.emplace(range.begin, Piece{start, range});
  lock.unlock();
  shadow_.open({range, is_heap});
  return range.begin;
}

bool GuardedArena::release(Address address) {
  std::unique_lock lock(mutex_);
  const auto entry = in_use_.extract(address);
  if (!entry)
    return false;
  lock.unlock();
  shadow_.close(address);
  Arena::discard_if_large(entry.mapped().range);
  lock.lock();
  kept_bytes_ += quarantine_.emplace_back(entry.mapped()).range.size;
  while (quarantine_.size() > kMostKept ||
         (quarantine_.size() > kAlwaysKept && kept_bytes_ > kMostKeptBytes))
    let_oldest_go();
  return true;
}

void GuardedArena::let_oldest_go() {
  kept_bytes_ -= quarantine_.front().range.size;
  arena_.release(quarantine_.front().start);
  quarantine_.pop_front();
}

bool GuardedArena::is_freed(Address address) const {
  std::lock_guard lock(mutex_);
  return std::ranges::any_of(quarantine_,
                             [&](const Piece& piece) { return piece.range.holds(address); });
}

} // namespace offcheck
