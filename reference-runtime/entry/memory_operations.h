// Copying and filling memory on any device or on the host. A null device is the host.
#pragma once

#include "diagnostics/events.h"

namespace offcheck {

void copy_memory(Memory to, Memory from, std::size_t size);
void fill_memory(Memory to, unsigned char value, std::size_t size);

/// A copy of a box of elements between two arrays of any rank.
class BoxCopy {
public:
  /// One of the two arrays. `offsets` and `extents` count elements, outermost dimension first.
  struct Array {
    Memory memory;
    std::span<const std::size_t> offsets;
    std::span<const std::size_t> extents;
  };

  /// Empty if the box reaches outside either array.
  static std::optional<BoxCopy> plan(const Array& to, const Array& from,
                                     std::span<const std::size_t> volume, std::size_t element_size);
  void run() const;

private:
  struct Axis {
    std::size_t count, to_stride, from_stride;
  };

  Memory to_{}, from_{};
  std::size_t piece_ = 0;  ///< Bytes that are contiguous on both sides.
  std::vector<Axis> axes_; ///< Those outside the piece, innermost first.
};

} // namespace offcheck
