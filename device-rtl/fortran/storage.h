// Memory for the variables that descriptors describe. It comes from malloc, because flang also
// calls malloc and free on the same variables directly.
#pragma once

#include "fortran/descriptor.h"
#include "fortran/runtime.h"

extern "C" void* malloc(size_t size);
extern "C" void free(void* memory);

namespace offcheck::device::fortran {

inline constexpr char kHeapIsFull[] =
    "the device's heap is full; LIBOMPTARGET_HEAP_SIZE sets its size in bytes";

/// Gives the variable new, contiguous memory for its bounds. False if there is no room.
inline bool try_allocate(Descriptor& variable) {
  size_t size = variable.element_size;
  for (int index = 0; index < variable.rank; ++index)
    if (__builtin_mul_overflow(size, static_cast<size_t>(variable.dimension(index).extent), &size))
      return false;
  void* memory = malloc(size ? size : 1);
  if (!memory)
    return false;
  variable.base = static_cast<char*>(memory);
  variable.lay_out(static_cast<int64_t>(variable.element_size));
  return true;
}

inline void allocate_or_fail(Descriptor& variable, Source source) {
  if (!try_allocate(variable))
    fail_at(source, kHeapIsFull);
}

/// Copies a string, which is cut short or filled up with blanks of `character_size` bytes.
inline void copy_padded(char* to, size_t to_size, const char* from, size_t from_size,
                        size_t character_size) {
  __builtin_memmove(to, from, to_size < from_size ? to_size : from_size);
  for (size_t at = from_size; at < to_size; ++at)
    to[at] = (at & (character_size - 1)) == 0 ? ' ' : '\0';
}

/// Intrinsic assignment to a variable that has its memory and the right shape.
void assign_in_place(const Descriptor& to, const Descriptor& from, Source source);

} // namespace offcheck::device::fortran
