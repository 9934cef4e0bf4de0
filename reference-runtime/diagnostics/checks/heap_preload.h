// What the preloaded library offers the runtime, which looks the function up by name.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define OFFCHECK_FIND_HEAP_BLOCK "offcheck_find_heap_block_1"

struct HeapBlock {
  uintptr_t begin;
  size_t size;     ///< What the program asked for.
  uint64_t serial; ///< No other block of the process has had it.
};

/// Gives a live block that has one of the `size` bytes at `begin`. An empty block has its first.
// NOLINTNEXTLINE(modernize-use-using): C reads this too.
typedef bool FindHeapBlock(uintptr_t begin, size_t size, struct HeapBlock* found);
