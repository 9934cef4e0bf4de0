// A mark for each byte of a range, and the extents within it that device code may use.
//
// Kernels read and write marks without a lock. So an extent's marks are changed only by one who may
// change its bytes, and nobody rewrites a neighbour's.
#pragma once

#include "devices/device.h"
#include "devices/virtual/marks.h"

#include <map>
#include <mutex>

namespace offcheck {

class Shadow {
public:
  /// Images load marks a word at a time.
  static constexpr std::size_t kSpareMarks = 8;

  struct Extent {
    abi::Range range;
    /// It is a device heap, of which only the blocks that are handed out are live.
    bool is_heap = false;
    /// Set by open(): its marks are put off until catch_up().
    bool is_lazy = false;
  };

  /// `marks` is private memory that holds zeros: one for each byte, and kSpareMarks more.
  Shadow(abi::Range range, std::uint8_t* marks) : range_(range), marks_(marks) {}

  abi::Range range() const { return range_; }
  abi::ShadowedRange view() const { return {range_, address_of(marks_) - range_.begin}; }
  std::span<std::uint8_t> marks(abi::Range part) const {
    return {marks_ + (part.begin - range_.begin), part.size};
  }

  /// The extent is known by its first address from then on.
  void open(Extent extent);
  void narrow(Address key, abi::Range part);
  void close(Address key);

  std::optional<Extent> extent_at(Address address) const;
  /// Sets the marks that were put off, if the range starts in a large extent.
  void catch_up(abi::Range range);

private:
  struct Record : Extent {
    /// No mark outside these has been set.
    Address marked_begin, marked_end;
  };

  void clear(Address begin, Address end);

  abi::Range range_;
  std::uint8_t* marks_;
  mutable std::mutex mutex_;
  std::map<Address, Record> extents_;
};

} // namespace offcheck
