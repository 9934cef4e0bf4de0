// The routines that copy and fill memory. The asynchronous forms check their arguments at once, so
// that the status means the same as for the others.
#include "entry/memory_operations.h"
#include "entry/routine.h"
#include "entry/target_task.h"

#include <climits>

namespace offcheck {

namespace {

/// When a routine does its work: now, or in a task with these dependences.
struct Timing {
  bool deferred = false;
  int count = 0;
  void* const* depend_objects = nullptr;

  template <typename Work>
  int run(const char* routine, Work work) const {
    if (!deferred)
      work();
    else if (count < 0 || (count > 0 && !depend_objects))
      return refuse(routine, "the list of depend objects is null or has a negative length");
    else
      start_target_task(std::move(work), {depend_objects, static_cast<std::size_t>(count)});
    return kSuccess;
  }
};

struct Side {
  const void* pointer;
  int device;
};

/// Calls `work` with the memory that each side names.
template <typename Work>
int between(const char* routine, Side to, Side from, Work work) {
  return on_device(routine, to.device, kFailure, [&](DeviceContext* to_context) {
    return on_device(routine, from.device, kFailure, [&](DeviceContext* from_context) {
      return work(Memory{device_of(to_context), address_of(to.pointer)},
                  Memory{device_of(from_context), address_of(from.pointer)});
    });
  });
}

struct Range {
  std::size_t size, to_offset, from_offset;
};

int copy_range(const char* routine, Side to_side, Side from_side, Range range, Timing timing) {
  return between(routine, to_side, from_side, [&](Memory to, Memory from) {
    if (range.size != 0 && (!to.address || !from.address))
      return refuse(routine, "a pointer is null");
    to.address += range.to_offset;
    from.address += range.from_offset;
    return timing.run(routine, [=] { copy_memory(to, from, range.size); });
  });
}

struct Box {
  std::size_t element_size;
  int rank;
  const std::size_t *volume, *to_offsets, *from_offsets, *to_extents, *from_extents;
};

int copy_box(const char* routine, Side to_side, Side from_side, const Box& box, Timing timing) {
  return between(routine, to_side, from_side, [&](Memory to, Memory from) {
    // This is how a program asks for the highest rank that is supported.
    if (!to.address && !from.address)
      return INT_MAX;
    if (!to.address || !from.address || box.rank < 1 || !box.volume || !box.to_offsets ||
        !box.from_offsets || !box.to_extents || !box.from_extents)
      return refuse(routine, "a pointer is null, or the number of dimensions is below 1");
    const auto rank = static_cast<std::size_t>(box.rank);
    std::optional<BoxCopy> copy =
        BoxCopy::plan({to, {box.to_offsets, rank}, {box.to_extents, rank}},
                      {from, {box.from_offsets, rank}, {box.from_extents, rank}},
                      {box.volume, rank}, box.element_size);
    if (!copy)
      return refuse(routine, "the volume reaches outside the dimensions of an array");
    return timing.run(routine, [planned = std::move(*copy)] { planned.run(); });
  });
}

void* fill(const char* routine, Side side, int value, std::size_t size, Timing timing) {
  const int status = on_device(routine, side.device, kFailure, [&](DeviceContext* context) {
    if (size != 0 && !side.pointer)
      return refuse(routine, "the pointer is null");
    const Memory to{device_of(context), address_of(side.pointer)};
    return timing.run(routine, [=] { fill_memory(to, static_cast<unsigned char>(value), size); });
  });
  return status == kSuccess ? const_cast<void*>(side.pointer) : nullptr;
}

} // namespace

OFFCHECK_EXPORT int omp_target_memcpy(void* to, const void* from, std::size_t size,
                                      std::size_t to_offset, std::size_t from_offset, int to_device,
                                      int from_device) {
  return copy_range(__func__, {to, to_device}, {from, from_device}, {size, to_offset, from_offset},
                    {});
}

OFFCHECK_EXPORT int omp_target_memcpy_async(void* to, const void* from, std::size_t size,
                                            std::size_t to_offset, std::size_t from_offset,
                                            int to_device, int from_device, int count,
                                            void* const* depend_objects) {
  return copy_range(__func__, {to, to_device}, {from, from_device}, {size, to_offset, from_offset},
                    {true, count, depend_objects});
}

OFFCHECK_EXPORT int
omp_target_memcpy_rect(void* to, const void* from, std::size_t element_size, int rank,
                       const std::size_t* volume, const std::size_t* to_offsets,
                       const std::size_t* from_offsets, const std::size_t* to_extents,
                       const std::size_t* from_extents, int to_device, int from_device) {
  return copy_box(__func__, {to, to_device}, {from, from_device},
                  {element_size, rank, volume, to_offsets, from_offsets, to_extents, from_extents},
                  {});
}

OFFCHECK_EXPORT int
omp_target_memcpy_rect_async(void* to, const void* from, std::size_t element_size, int rank,
                             const std::size_t* volume, const std::size_t* to_offsets,
                             const std::size_t* from_offsets, const std::size_t* to_extents,
                             const std::size_t* from_extents, int to_device, int from_device,
                             int count, void* const* depend_objects) {
  return copy_box(__func__, {to, to_device}, {from, from_device},
                  {element_size, rank, volume, to_offsets, from_offsets, to_extents, from_extents},
                  {true, count, depend_objects});
}

OFFCHECK_EXPORT void* omp_target_memset(void* memory, int value, std::size_t size, int device) {
  return fill(__func__, {memory, device}, value, size, {});
}

OFFCHECK_EXPORT void* omp_target_memset_async(void* memory, int value, std::size_t size, int device,
                                              int count, void* const* depend_objects) {
  return fill(__func__, {memory, device}, value, size, {true, count, depend_objects});
}

} // namespace offcheck
