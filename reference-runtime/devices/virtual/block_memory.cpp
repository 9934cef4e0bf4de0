#include "devices/virtual/block_memory.h"

#include "devices/device.h"

#include <algorithm>
#include <mutex>
#include <sys/mman.h>
#include <thread>
#include <utility>

namespace offcheck {
namespace {

struct Spares {
  std::mutex mutex;
  std::vector<abi::Range> ranges; ///< The most recently used is last.
};

Spares& spares() {
  static auto* const all = new Spares;
  return *all;
}

void unmap(abi::Range range) {
  munmap(pointer_to(range.begin), range.size);
}

} // namespace

std::optional<BlockMemory> BlockMemory::obtain(std::size_t size, bool low) {
  std::lock_guard lock(spares().mutex);
  std::vector<abi::Range>& ranges = spares().ranges;
  for (auto spare = ranges.end(); spare != ranges.begin();) {
    if (const abi::Range range = *--spare;
        range.size >= size && (!low || range.begin <= UINT32_MAX)) {
      ranges.erase(spare);
      return BlockMemory(range);
    }
  }
  // None is large enough, so they make way.
  std::ranges::for_each(std::exchange(ranges, {}), unmap);
  void* memory = mmap(nullptr, size, PROT_READ | PROT_WRITE,
                      MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | (low ? MAP_32BIT : 0), -1, 0);
  if (memory == MAP_FAILED)
    return std::nullopt;
  // A thread uses a page or two of its stack.
  madvise(memory, size, MADV_NOHUGEPAGE);
  return BlockMemory({address_of(memory), size});
}

BlockMemory::BlockMemory(BlockMemory&& other) noexcept : range_(std::exchange(other.range_, {})) {}

BlockMemory::~BlockMemory() {
  static const std::size_t most_spares = 2 * std::size_t{std::thread::hardware_concurrency()};
  if (range_.size == 0)
    return;
  std::lock_guard lock(spares().mutex);
  if (spares().ranges.size() < most_spares)
    spares().ranges.push_back(range_);
  else
    unmap(range_);
}

} // namespace offcheck
