// The C library's allocation functions.
#include "common/export.h"
#include "gpu/heap.h"

using namespace offcheck::device;

OFFCHECK_LIBC_FUNCTION void* malloc(size_t size) {
  return heap_allocate(size);
}

OFFCHECK_LIBC_FUNCTION void free(void* memory) {
  heap_free(memory);
}

OFFCHECK_LIBC_FUNCTION void* aligned_alloc(size_t alignment, size_t size) {
  return __builtin_popcountll(alignment) == 1 ? heap_allocate(size, alignment) : nullptr;
}

OFFCHECK_LIBC_FUNCTION void* calloc(size_t count, size_t size) {
  void* memory = __builtin_mul_overflow(count, size, &size) ? nullptr : malloc(size);
  return memory ? __builtin_memset(memory, 0, size) : nullptr;
}

OFFCHECK_LIBC_FUNCTION void* realloc(void* memory, size_t size) {
  void* moved = malloc(size);
  if (moved && memory) {
    __builtin_memcpy(moved, memory, size < heap_size_of(memory) ? size : heap_size_of(memory));
    free(memory);
  }
  return moved;
}
