#include "devices/memory_pool.h"

#include <bit>
#include <utility>

namespace offcheck {
namespace {

/// Four sizes to each power of two, so less than a fifth of a large piece is wasted.
std::size_t rounded_size(std::size_t size) {
  constexpr std::size_t kSmallest = 256;
  if (size > MemoryPool::kLargestKept)
    return size;
  const std::size_t step = std::max(std::bit_floor(size) / 4, kSmallest);
  return std::max((size + step - 1) / step * step, kSmallest);
}

} // namespace

Address MemoryPool::allocate(std::size_t size) {
  size = rounded_size(size);
  std::unique_lock lock(mutex_);
  Address address = 0;
  if (auto idle = idle_.find(size); idle != idle_.end() && !idle->second.empty()) {
    address = idle->second.back();
    idle->second.pop_back();
    idle_bytes_ -= size;
  } else {
    lock.unlock();
    address = source_.allocate(size);
    if (!address && trim())
      address = source_.allocate(size);
    if (!address)
      return 0;
    lock.lock();
  }
  in_use_.emplace(address, size);
  return address;
}

bool MemoryPool::release(Address address) {
  std::unique_lock lock(mutex_);
  const auto piece = in_use_.extract(address);
  if (!piece)
    return false;
  if (const std::size_t size = piece.mapped();
      size <= kLargestKept && idle_bytes_ + size <= capacity_) {
    idle_[size].push_back(address);
    idle_bytes_ += size;
  } else {
    lock.unlock();
    source_.release(address);
  }
  return true;
}

bool MemoryPool::holds(Address address, std::size_t size) const {
  std::lock_guard lock(mutex_);
  auto piece = in_use_.upper_bound(address);
  if (piece == in_use_.begin())
    return false;
  const auto [begin, length] = *--piece;
  return address - begin < length && size <= length - (address - begin);
}

bool MemoryPool::trim() {
  std::unique_lock lock(mutex_);
  const auto leaving = std::exchange(idle_, {});
  const bool had_any = std::exchange(idle_bytes_, 0) != 0;
  lock.unlock();
  for (const auto& [size, addresses] : leaving)
    for (Address address : addresses)
      source_.release(address);
  return had_any;
}

} // namespace offcheck
