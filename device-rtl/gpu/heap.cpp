// Blocks come in sizes that are powers of two. A freed block goes onto the stack for its size, and
// a new one is cut off the unused end of the heap. Neither takes a lock, so lanes in lockstep
// cannot hold each other up.
#include "gpu/heap.h"

#include "abi/bit_cast.h"
#include "abi/gpu_services.h"
#include "common/export.h"
#include "gpu/atomic.h"
#include "gpu/output.h"

using namespace offcheck;
using namespace offcheck::device;

extern "C" {
OFFCHECK_DEVICE_SYMBOL abi::MemoryGrant __offcheck_heap;
}

namespace {

/// Lies just before the memory that the caller gets.
struct Header {
  uint32_t block; ///< Its number: its offset in units, plus one.
  uint32_t order;
  uint64_t size;
};
constexpr uint64_t kUnit = sizeof(Header);
constexpr uint32_t kOrders = 32;

uint64_t used_bytes;
/// The low half is the number of the top block, or 0. The high half counts changes, so that a pop
/// notices when the same block has been taken and put back.
uint64_t free_stacks[kOrders];

/// A free block starts with the number of the one below it.
uint32_t* start_of(uint32_t block) {
  return abi::bit_cast<uint32_t*>(__offcheck_heap.address + (block - 1) * kUnit);
}

uint64_t changed_to(uint64_t top, uint32_t block) {
  return ((top >> 32) + 1) << 32 | block;
}

uint32_t pop(uint32_t order) {
  uint64_t top = atomic::load<Scope::Device>(&free_stacks[order]);
  while (const auto block = static_cast<uint32_t>(top)) {
    fence<Scope::Device>();
    const uint32_t below = atomic::load<Scope::Device>(start_of(block));
    if (atomic::replace<Scope::Device>(&free_stacks[order], top, changed_to(top, below)))
      return block;
  }
  return 0;
}

void push(uint32_t order, uint32_t block) {
  uint64_t top = atomic::load<Scope::Device>(&free_stacks[order]);
  do {
    atomic::store<Scope::Device>(start_of(block), static_cast<uint32_t>(top));
    fence<Scope::Device>();
  } while (!atomic::replace<Scope::Device>(&free_stacks[order], top, changed_to(top, block)));
}

uint32_t cut(uint32_t order) {
  const uint64_t size = kUnit << order;
  uint64_t used = atomic::load<Scope::Device>(&used_bytes);
  do {
    if (size > __offcheck_heap.size - used)
      return 0;
  } while (!atomic::replace<Scope::Device>(&used_bytes, used, used + size));
  return static_cast<uint32_t>(used / kUnit + 1);
}

} // namespace

[[gnu::noinline]] void* device::heap_allocate(size_t size, size_t alignment) {
  alignment = alignment < kUnit ? kUnit : alignment;
  if (size > __offcheck_heap.size || alignment > __offcheck_heap.size)
    return nullptr;
  // The header fits in what aligning skips.
  const uint64_t units = (size + alignment + kUnit - 1) / kUnit;
  uint32_t order = units <= 2 ? 1 : 64 - __builtin_clzll(units - 1);
  if (order >= kOrders)
    return nullptr;
  uint32_t block = pop(order);
  if (!block)
    block = cut(order);
  while (!block && ++order < kOrders)
    block = pop(order);
  if (!block)
    return nullptr;
  const uint64_t address = (abi::bit_cast<uint64_t>(start_of(block)) + alignment) & -alignment;
  abi::bit_cast<Header*>(address)[-1] = {block, order, size};
  return abi::bit_cast<void*>(address);
}

void* device::heap_allocate_or_fail(size_t size) {
  void* memory = heap_allocate(size);
  if (!memory)
    fail("the device's heap is full; LIBOMPTARGET_HEAP_SIZE sets its size in bytes");
  return memory;
}

[[gnu::noinline]] void device::heap_free(void* memory) {
  if (memory) {
    const Header header = static_cast<Header*>(memory)[-1];
    push(header.order, header.block);
  }
}

size_t device::heap_size_of(const void* memory) {
  return static_cast<const Header*>(memory)[-1].size;
}
