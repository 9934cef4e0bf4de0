#include "devices/virtual/shadow.h"

#include <algorithm>
#include <sys/mman.h>

namespace offcheck {
namespace {

/// A larger extent is marked in pieces of this size, so what no kernel touches costs no memory.
constexpr std::size_t kPiece = 64 << 10;
/// Clearing this many marks gives their pages back to the system.
constexpr std::size_t kManyMarks = std::size_t{32} << 20;
constexpr std::size_t kPage = 4096;

template <typename Extents>
auto* find_record(Extents& extents, Address address) {
  const auto after = extents.upper_bound(address);
  auto* record = after == extents.begin() ? nullptr : &std::prev(after)->second;
  return record && record->range.holds(address) ? record : nullptr;
}

} // namespace

void Shadow::open(Extent extent) {
  const auto [begin, size] = extent.range;
  extent.is_lazy = size > kPiece && !extent.is_heap;
  if (!extent.is_lazy && !extent.is_heap)
    std::ranges::fill(marks(extent.range), mark::kPlain);
  std::lock_guard lock(mutex_);
  extents_.insert_or_assign(begin, extent.is_lazy ? Record{extent, begin + size, begin}
                                                  : Record{extent, begin, begin + size});
}

void Shadow::narrow(Address key, abi::Range part) {
  std::lock_guard lock(mutex_);
  Record& record = extents_.at(key);
  clear(record.marked_begin, std::min(part.begin, record.marked_end));
  clear(std::max(part.begin + part.size, record.marked_begin), record.marked_end);
  record.range = part;
}

void Shadow::close(Address key) {
  std::unique_lock lock(mutex_);
  const auto record = extents_.extract(key);
  lock.unlock();
  if (record)
    clear(record.mapped().marked_begin, record.mapped().marked_end);
}

void Shadow::clear(Address begin, Address end) {
  if (begin >= end)
    return;
  const std::span all = marks({begin, end - begin});
  if (all.size() >= kManyMarks) {
    const std::size_t head = -address_of(all.data()) % kPage;
    const std::size_t pages = (all.size() - head) / kPage * kPage;
    if (madvise(&all[head], pages, MADV_DONTNEED) == 0) {
      std::ranges::fill(all.first(head), 0);
      std::ranges::fill(all.subspan(head + pages), 0);
      return;
    }
  }
  std::ranges::fill(all, 0);
}

std::optional<Shadow::Extent> Shadow::extent_at(Address address) const {
  std::lock_guard lock(mutex_);
  const Record* record = find_record(extents_, address);
  return record ? std::optional<Extent>(*record) : std::nullopt;
}

void Shadow::catch_up(abi::Range range) {
  std::lock_guard lock(mutex_);
  Record* record = find_record(extents_, range.begin);
  if (!record || !record->is_lazy)
    return;
  const Address extent_end = record->range.begin + record->range.size;
  const Address end = range.begin + std::min<std::size_t>(range.size, extent_end - range.begin);
  for (Address piece = range.begin / kPiece * kPiece; piece < end; piece += kPiece) {
    const Address first = std::max<Address>(piece, record->range.begin);
    const Address last_end = std::min(piece + kPiece, extent_end);
    if (const std::span part = marks({first, last_end - first}); part.front() == 0)
      std::ranges::fill(part, mark::kPlain);
    record->marked_begin = std::min(record->marked_begin, first);
    record->marked_end = std::max(record->marked_end, last_end);
  }
}

} // namespace offcheck
