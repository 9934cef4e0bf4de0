// The device's heap. The runtime's own needs come here directly, so a program may replace malloc.
#pragma once

#include <stddef.h>

namespace offcheck::device {

/// Null if there is no room. `alignment` is a power of two.
void* heap_allocate(size_t size, size_t alignment = 16);
/// Ends the kernel with a message if there is no room.
void* heap_allocate_or_fail(size_t size);
void heap_free(void* memory);
/// The size that was asked for.
size_t heap_size_of(const void* memory);

} // namespace offcheck::device
