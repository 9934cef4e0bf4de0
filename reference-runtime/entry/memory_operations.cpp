#include "entry/memory_operations.h"

#include <cstring>

namespace offcheck {

void copy_memory(Memory to, Memory from, std::size_t size) {
  if (size == 0)
    return;
  observed([&] { return MemoryEvent{MemoryAction::Copy, to, from, size}; },
           [&] {
             if (to.device && from.device)
               to.device->copy_from(to.address, *from.device, from.address, size);
             else if (to.device)
               to.device->copy_in(to.address, from.address, size);
             else if (from.device)
               from.device->copy_out(to.address, from.address, size);
             else
               std::memmove(pointer_to(to.address), pointer_to(from.address), size);
           });
}

void fill_memory(Memory to, unsigned char value, std::size_t size) {
  if (size == 0)
    return;
  observed([&] { return MemoryEvent{MemoryAction::Fill, to, {}, size}; },
           [&] {
             if (to.device)
               to.device->fill(to.address, value, size);
             else
               std::memset(pointer_to(to.address), value, size);
           });
}

std::optional<BoxCopy> BoxCopy::plan(const Array& to, const Array& from,
                                     std::span<const std::size_t> volume,
                                     std::size_t element_size) {
  BoxCopy copy;
  copy.to_ = to.memory;
  copy.from_ = from.memory;
  copy.piece_ = element_size;
  std::size_t to_stride = element_size, from_stride = element_size;
  for (std::size_t axis = volume.size(); axis-- > 0;) {
    const std::size_t count = volume[axis];
    for (const Array* array : {&to, &from})
      if (count > array->extents[axis] || array->offsets[axis] > array->extents[axis] - count)
        return std::nullopt;
    copy.to_.address += to.offsets[axis] * to_stride;
    copy.from_.address += from.offsets[axis] * from_stride;
    if (count == 0 || (copy.piece_ == to_stride && copy.piece_ == from_stride))
      copy.piece_ *= count;
    else
      copy.axes_.push_back({count, to_stride, from_stride});
    to_stride *= to.extents[axis];
    from_stride *= from.extents[axis];
  }
  return copy;
}

void BoxCopy::run() const {
  Memory to = to_, from = from_;
  std::vector<std::size_t> position(axes_.size());
  for (std::size_t axis = 0; piece_ != 0;) {
    copy_memory(to, from, piece_);
    // Advance like an odometer.
    for (axis = 0; axis < axes_.size() && ++position[axis] == axes_[axis].count; ++axis) {
      to.address -= (position[axis] - 1) * axes_[axis].to_stride;
      from.address -= (position[axis] - 1) * axes_[axis].from_stride;
      position[axis] = 0;
    }
    if (axis == axes_.size())
      return;
    to.address += axes_[axis].to_stride;
    from.address += axes_[axis].from_stride;
  }
}

} // namespace offcheck
