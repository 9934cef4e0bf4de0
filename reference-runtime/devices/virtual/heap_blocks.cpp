#include "devices/virtual/heap_blocks.h"

#include "diagnostics/error.h"

#include <algorithm>
#include <cstring>

namespace offcheck {
namespace {

constexpr std::size_t kWord = sizeof(std::uint64_t);

std::uint64_t size_of_block(Address address) {
  std::uint64_t size = 0;
  std::memcpy(&size, pointer_to(address - kWord), kWord);
  return size;
}

std::uint8_t mark_at(const Shadow& shadow, Address address) {
  return shadow.range().holds(address) ? shadow.marks({address, 1}).front() : 0;
}

} // namespace

void open_heap_block(Shadow& shadow, Address address, std::uint8_t first_mark) {
  const std::uint64_t size = size_of_block(address);
  std::ranges::fill(shadow.marks({address - kWord, kWord}), mark::kHeapHeader);
  std::ranges::fill(shadow.marks({address, size}), first_mark);
  // What follows is left over from an earlier block, or the half of a header that is never marked.
  std::ranges::fill(shadow.marks({address + size, kWord}), 0);
}

bool close_heap_block(Shadow& shadow, Address address) {
  if (!is_size_of_heap_block(shadow, {address - kWord, kWord}))
    return false;
  std::ranges::fill(shadow.marks({address - kWord, kWord + size_of_block(address)}),
                    mark::kHeapFreed);
  return true;
}

bool is_size_of_heap_block(const Shadow& shadow, abi::Range range) {
  return range.size == kWord && shadow.range().holds(range.begin, kWord) &&
         std::ranges::count(shadow.marks(range), mark::kHeapHeader) == kWord;
}

bool is_freed_heap_block(const Shadow& shadow, Address address) {
  return mark_at(shadow, address - 1) == mark::kHeapFreed;
}

std::string describe_heap_byte(const Shadow& shadow, Address address) {
  constexpr std::size_t kFurthest = 4096;
  if (mark_at(shadow, address) == mark::kHeapFreed)
    return "in a block of the device's heap that has been freed";
  Address edge = address;
  while (mark_at(shadow, edge) == mark::kHeapHeader)
    ++edge;
  if (edge != address)
    return format("%zu bytes before a block of %zu bytes in the device's heap", edge - address,
                  size_of_block(edge));
  while (address - edge < kFurthest && mark_at(shadow, edge - 1) == 0)
    --edge;
  Address begin = edge;
  while (mark_at(shadow, begin - 1) & mark::kLive)
    --begin;
  return mark_at(shadow, begin - 1) == mark::kHeapHeader
             ? format("%zu bytes past the end of a block of %zu bytes in the device's heap",
                      address - edge, edge - begin)
             : "in the device's heap, outside every block";
}

} // namespace offcheck
