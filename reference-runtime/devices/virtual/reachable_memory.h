// The memory outside its own that a virtual GPU's code may use: the globals of its images, and host
// memory that is pinned or takes its output.
#pragma once

#include "abi/virtual_gpu.h"

#include <algorithm>
#include <map>
#include <mutex>
#include <shared_mutex>

namespace offcheck {

class ReachableMemory {
public:
  void add(abi::Range range) {
    std::lock_guard lock(mutex_);
    sizes_.emplace(range.begin, range.size);
  }

  /// False if no range starts there.
  bool remove(std::uint64_t begin) {
    std::lock_guard lock(mutex_);
    return !sizes_.extract(begin).empty();
  }

  bool holds(std::uint64_t address, std::uint64_t size) const {
    std::shared_lock lock(mutex_);
    // The nearest range nearly always answers; pinned ranges may lie inside others.
    return std::any_of(std::make_reverse_iterator(sizes_.upper_bound(address)), sizes_.rend(),
                       [&](const auto& range) {
                         return abi::Range{range.first, range.second}.holds(address, size);
                       });
  }

private:
  mutable std::shared_mutex mutex_;
  std::multimap<std::uint64_t, std::uint64_t> sizes_;
};

} // namespace offcheck
