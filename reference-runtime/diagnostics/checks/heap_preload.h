// What the preloaded library offers the runtime, which looks the functions up by name.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define OFFCHECK_FIND_HEAP_BLOCK "offcheck_find_heap_block_1"
#define OFFCHECK_IGNORE_HEAP_CALLER "offcheck_ignore_heap_caller_1"

struct HeapBlock {
  uintptr_t begin;
  size_t size;     ///< What the program asked for.
  uint64_t serial; ///< No other block of the process has had it.
};

/// Gives a live block that has one of the `size` bytes at `begin`. An empty block has its first.
// NOLINTNEXTLINE(modernize-use-using): C reads this too.
typedef bool FindHeapBlock(uintptr_t begin, size_t size, struct HeapBlock* found);

/// From now on, what the code in that range gets from `malloc` is not recorded. The runtime has
/// many more blocks than most programs, and none is ever mapped.
// NOLINTNEXTLINE(modernize-use-using)
typedef void IgnoreHeapCaller(uintptr_t begin, size_t size);
