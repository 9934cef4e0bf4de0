// Faults of the routines that copy and fill memory, one for each argument.
#include "mutate/wrapper/wrapper.h"

#include <algorithm>
#include <span>
#include <vector>

namespace offcheck::mutant {
namespace {

using std::size_t;

/// A runtime may not care which device an address is on, so a misread number is shown as what it
/// leads to elsewhere: the bytes do not arrive.
bool is_lost(const char* group, const char* fault, int device) {
  return !is_host(device) && device != default_device() && strikes(group, fault);
}

bool is_lost(const char* group, int to_device, int from_device) {
  return is_lost(group, "destination-device-ignored", to_device) ||
         is_lost(group, "source-device-ignored", from_device) ||
         (is_host(to_device) && is_host(from_device) && strikes(group, "host-to-host-lost")) ||
         (!is_host(to_device) && !is_host(from_device) && strikes(group, "device-to-device-lost"));
}

void mutate_pointers(const char* group, void*& to, const void*& from) {
  if (to && strikes(group, "destination-misread"))
    to = static_cast<char*>(to) + 1;
  if (from && strikes(group, "source-misread"))
    from = static_cast<const char*>(from) + 1;
}

void mutate_length(const char* group, size_t& size) {
  if (size != 0 && strikes(group, "one-byte-short"))
    --size;
  if (size != 0 && strikes(group, "one-byte-long"))
    ++size;
}

void mutate_range(const char* group, size_t& size, size_t& to_offset, size_t& from_offset) {
  mutate_length(group, size);
  if (to_offset != 0 && strikes(group, "destination-offset-ignored"))
    to_offset = 0;
  if (from_offset != 0 && strikes(group, "source-offset-ignored"))
    from_offset = 0;
}

void mutate_dependences(const char* group, int& count, void* const*& objects) {
  if (count > 0 && strikes(group, "dependences-ignored"))
    count = 0;
  if (count > 1 && strikes(group, "last-dependence-ignored"))
    --count;
  if (count > 1 && strikes(group, "first-dependence-ignored")) {
    --count;
    ++objects;
  }
}

int mutate_status(const char* group, int status) {
  return status == 0 && strikes(group, "reports-failure") ? 1 : status;
}

struct Box {
  size_t element_size;
  int rank;
  const size_t *volume, *to_offsets, *from_offsets, *to_extents, *from_extents;
  /// What the arrays that have been changed point to.
  std::vector<size_t> changed{};

  void mutate(const char* group) {
    if (rank < 1 || !volume || !to_offsets || !from_offsets || !to_extents || !from_extents)
      return;
    if (element_size != 1 && strikes(group, "element-size-ignored"))
      element_size = 1;
    if (strikes(group, "last-row-lost"))
      --copy(volume).front();
    if (rank > 1 && strikes(group, "last-column-lost"))
      --copy(volume).back();
    if (is_any(to_offsets) && strikes(group, "destination-offset-ignored"))
      std::ranges::fill(copy(to_offsets), 0);
    if (is_any(from_offsets) && strikes(group, "source-offset-ignored"))
      std::ranges::fill(copy(from_offsets), 0);
    // The outermost extent decides no address.
    if (!std::equal(to_extents + 1, to_extents + rank, from_extents + 1)) {
      if (strikes(group, "destination-shape-ignored"))
        to_extents = from_extents;
      if (strikes(group, "source-shape-ignored"))
        from_extents = to_extents;
    }
    if (rank > 2 && strikes(group, "third-dimension-ignored"))
      rank = 2;
  }

  bool is_any(const size_t* values) const {
    return std::any_of(values, values + rank, [](size_t value) { return value != 0; });
  }
  std::span<size_t> copy(const size_t*& values) {
    changed.assign(values, values + rank);
    values = changed.data();
    return changed;
  }
};

} // namespace

OFFCHECK_WRAP int omp_target_memcpy(void* to, const void* from, size_t size, size_t to_offset,
                                    size_t from_offset, int to_device, int from_device) {
  const char* group = "memcpy";
  mutate_pointers(group, to, from);
  mutate_range(group, size, to_offset, from_offset);
  if (is_lost(group, to_device, from_device))
    return 0;
  return mutate_status(group, OFFCHECK_NEXT(omp_target_memcpy)(
                                  to, from, size, to_offset, from_offset, to_device, from_device));
}

OFFCHECK_WRAP int omp_target_memcpy_async(void* to, const void* from, size_t size, size_t to_offset,
                                          size_t from_offset, int to_device, int from_device,
                                          int count, void* const* objects) {
  const char* group = "memcpy-async";
  mutate_pointers(group, to, from);
  mutate_range(group, size, to_offset, from_offset);
  mutate_dependences(group, count, objects);
  if (is_lost(group, to_device, from_device))
    return 0;
  return mutate_status(group, OFFCHECK_NEXT(omp_target_memcpy_async)(to, from, size, to_offset,
                                                                     from_offset, to_device,
                                                                     from_device, count, objects));
}

#define BOX_PARAMETERS                                                                             \
  void *to, const void *from, size_t element_size, int rank, const size_t *volume,                 \
      const size_t *to_offsets, const size_t *from_offsets, const size_t *to_extents,              \
      const size_t *from_extents, int to_device, int from_device
#define BOX_ARGUMENTS                                                                              \
  to, from, box.element_size, box.rank, box.volume, box.to_offsets, box.from_offsets,              \
      box.to_extents, box.from_extents, to_device, from_device

OFFCHECK_WRAP int omp_target_memcpy_rect(BOX_PARAMETERS) {
  const char* group = "rect";
  if (!to && !from && strikes(group, "two-dimensions-at-most"))
    return 2;
  Box box{element_size, rank, volume, to_offsets, from_offsets, to_extents, from_extents};
  mutate_pointers(group, to, from);
  box.mutate(group);
  if (to && is_lost(group, to_device, from_device))
    return 0;
  return mutate_status(group, OFFCHECK_NEXT(omp_target_memcpy_rect)(BOX_ARGUMENTS));
}

OFFCHECK_WRAP int omp_target_memcpy_rect_async(BOX_PARAMETERS, int count, void* const* objects) {
  const char* group = "rect-async";
  if (!to && !from && strikes(group, "two-dimensions-at-most"))
    return 2;
  Box box{element_size, rank, volume, to_offsets, from_offsets, to_extents, from_extents};
  mutate_pointers(group, to, from);
  box.mutate(group);
  mutate_dependences(group, count, objects);
  if (to && is_lost(group, to_device, from_device))
    return 0;
  return mutate_status(group,
                       OFFCHECK_NEXT(omp_target_memcpy_rect_async)(BOX_ARGUMENTS, count, objects));
}

namespace {

template <typename Fill>
void* mutate_fill(const char* group, void* memory, int value, size_t size, int device, Fill fill) {
  void* start = strikes(group, "destination-misread") ? static_cast<char*>(memory) + 1 : memory;
  if (value != 0 && strikes(group, "value-ignored"))
    value = 0;
  mutate_length(group, size);
  if (!is_lost(group, "destination-device-ignored", device) && !fill(start, value, size))
    return nullptr;
  return strikes(group, "reports-failure") ? nullptr : memory;
}

} // namespace

OFFCHECK_WRAP void* omp_target_memset(void* memory, int value, size_t size, int device) {
  return mutate_fill("memset", memory, value, size, device, [&](auto... arguments) {
    return OFFCHECK_NEXT(omp_target_memset)(arguments..., device);
  });
}

OFFCHECK_WRAP void* omp_target_memset_async(void* memory, int value, size_t size, int device,
                                            int count, void* const* objects) {
  mutate_dependences("memset-async", count, objects);
  return mutate_fill("memset-async", memory, value, size, device, [&](auto... arguments) {
    return OFFCHECK_NEXT(omp_target_memset_async)(arguments..., device, count, objects);
  });
}

} // namespace offcheck::mutant
