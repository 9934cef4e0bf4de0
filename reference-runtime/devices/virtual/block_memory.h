// The shared memory and the stacks of one running block.
#pragma once

#include "abi/virtual_gpu.h"

#include <cstddef>
#include <optional>

namespace offcheck {

/// Mappings are kept when they are given back, so that a launch seldom has to wait for fresh pages.
class BlockMemory {
public:
  /// With `low`, it lies below 4 GB, where AMD's 32-bit pointers reach. Empty if there is no room.
  static std::optional<BlockMemory> obtain(std::size_t size, bool low);

  BlockMemory(BlockMemory&& other) noexcept;
  BlockMemory& operator=(BlockMemory&&) = delete;
  ~BlockMemory();

  std::uint64_t begin() const { return range_.begin; }

private:
  explicit BlockMemory(abi::Range range) : range_(range) {}

  abi::Range range_;
};

} // namespace offcheck
