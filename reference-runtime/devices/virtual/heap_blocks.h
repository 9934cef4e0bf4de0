// Marks for the blocks of a device heap. device-rtl's allocator runs unchanged and unchecked; the
// image reports each block that it hands out or is given back.
#pragma once

#include "devices/virtual/shadow.h"

namespace offcheck {

/// The allocator has returned `address`, and keeps the block's size in the word before it.
void open_heap_block(Shadow& shadow, Address address, std::uint8_t first_mark);
/// False if no live block starts there.
bool close_heap_block(Shadow& shadow, Address address);

/// realloc reads that word from wherever the optimiser has put it.
bool is_size_of_heap_block(const Shadow& shadow, abi::Range range);

bool is_freed_heap_block(const Shadow& shadow, Address address);

/// What a byte of the heap that is not live is, to follow "which is ".
std::string describe_heap_byte(const Shadow& shadow, Address address);

} // namespace offcheck
