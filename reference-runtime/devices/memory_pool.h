// Keeps freed memory for the next allocation. A vendor's allocator takes microseconds or more, and
// freeing may wait for every kernel on the device.
#pragma once

#include "devices/device.h"

#include <functional>
#include <map>
#include <mutex>
#include <unordered_map>

namespace offcheck {

/// Each piece is a whole allocation of the vendor's, so its tools and its access rights still apply
/// to it. The pool does not free what it holds when it is destroyed, as the driver may be gone.
class MemoryPool {
public:
  struct Source {
    std::function<Address(std::size_t size)> allocate; ///< 0 if there is no room.
    std::function<void(Address)> release;
  };

  /// Larger allocations are not rounded up, and go straight back.
  static constexpr std::size_t kLargestKept = std::size_t{16} << 20;

  /// It holds no more than `capacity` bytes that are not in use.
  MemoryPool(Source source, std::size_t capacity)
      : source_(std::move(source)), capacity_(capacity) {}

  /// 0 if there is no room, even with all idle memory given back.
  Address allocate(std::size_t size);
  /// False if no allocation of this pool starts there.
  bool release(Address address);
  /// Whether the bytes lie in one allocation that is in use.
  bool holds(Address address, std::size_t size) const;
  /// Gives back all that is not in use. False if there was none.
  bool trim();

private:
  Source source_;
  std::size_t capacity_;

  // The source is called without the mutex.
  mutable std::mutex mutex_;
  std::map<Address, std::size_t> in_use_;
  std::unordered_map<std::size_t, std::vector<Address>> idle_; ///< By size.
  std::size_t idle_bytes_ = 0;
};

} // namespace offcheck
