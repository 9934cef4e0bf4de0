// What the retargeting tool calls around each access. Only what is certainly in order is settled
// here, from the marks; the runtime decides the rest.
#include "retarget/support/support.h"

using namespace offcheck::support;
namespace gpu = offcheck::abi;

extern "C" {
[[gnu::visibility("protected")]] gpu::VirtualShadows __offcheck_virtual_shadows;
}

namespace {

constexpr uint64_t kWord = gpu::kWidestLoad, kEveryByte = 0x0101'0101'0101'0101;

[[gnu::always_inline]] inline uint8_t bit_for(gpu::Access access) {
  return gpu::writes(access) ? gpu::kMayWrite : gpu::kMayRead;
}

/// For 1 to 8 bytes that start in the region. Those past its end have marks of zero.
[[gnu::always_inline]] inline bool have_bit(const gpu::ShadowedRange& region, uint64_t address,
                                            uint64_t size, uint8_t bit) {
  uint64_t marks;
  __builtin_memcpy(&marks, reinterpret_cast<const void*>(address + region.to_marks), kWord);
  return (~marks & (kEveryByte * bit >> 8 * (kWord - size))) == 0;
}

[[gnu::always_inline]] inline bool is_in_order(gpu::VirtualThread* thread, uint64_t address,
                                               uint64_t size, uint8_t bit) {
  if (thread->stack.holds(address, size) || thread->block->shared.holds(address, size))
    return true;
#pragma nounroll
  for (const gpu::ShadowedRange& region : __offcheck_virtual_shadows.regions) {
    if (!region.range.holds(address, size))
      continue;
#pragma nounroll
    for (; size > kWord; address += kWord, size -= kWord)
      if (!have_bit(region, address, kWord, bit))
        return false;
    return have_bit(region, address, size, bit);
  }
  return false;
}

[[gnu::noinline]] bool is_span_in_order(uint64_t address, uint64_t size, uint8_t bit) {
  return size == 0 || is_in_order(running_thread, address, size, bit);
}

/// The constants come in one word, since a call of this follows nearly every access of a program.
[[gnu::noinline]] uint64_t check_further(uint64_t address, uint64_t constants) {
  const auto access = static_cast<gpu::Access>(constants & 0xff);
  const uint64_t size = constants >> 8 & 0xff;
  gpu::VirtualThread* thread = running_thread;
  const gpu::Range& device = __offcheck_virtual_shadows.regions[gpu::kDeviceRegion].range;
  if (address - device.begin >= device.size && is_in_order(thread, address, size, bit_for(access)))
    return 0;
  return gpu::__offcheck_gpu_check(thread, access, address, size, constants >> 32,
                                   constants >> 16 & 0xff);
}

[[gnu::noinline, gnu::cold]] void pass_unwritten(uint64_t to, uint64_t bits, bool is_used,
                                                 uint64_t constants) {
  gpu::__offcheck_gpu_unwritten(running_thread, to, constants >> 8 & 0xff, bits, is_used,
                                constants >> 32, constants >> 16 & 0xff);
}

[[gnu::always_inline]] inline uint64_t pack(gpu::Access access, uint64_t size, uint64_t flow,
                                            uint64_t site) {
  return static_cast<uint64_t>(access) | size << 8 | flow << 16 | site << 32;
}

[[gnu::noinline, gnu::cold, noreturn]] void overrun(uint64_t offset, uint64_t size, uint64_t begin,
                                                    uint64_t extent, const char* name,
                                                    uint64_t constants) {
  gpu::__offcheck_gpu_overrun(running_thread, static_cast<gpu::Access>(constants & 0xff),
                              begin + offset, size, constants >> 32, {begin, extent}, name);
}

} // namespace

/// For 1 to 8 bytes, which are most likely in `likely`. Gives the bits that hold no value.
OFFCHECK_SUPPORT uint64_t offcheck_hook_access(gpu::Access access, uint64_t address, uint64_t size,
                                               uint32_t site, uint32_t flow, gpu::Region likely) {
  const gpu::ShadowedRange& region = __offcheck_virtual_shadows.regions[likely];
  if (address - region.range.begin < region.range.size) [[likely]]
    if (have_bit(region, address, size, bit_for(access))) [[likely]]
      return 0;
  return check_further(address, pack(access, size, flow, site));
}

/// For any number of bytes.
extern "C" [[gnu::noinline]] void offcheck_hook_span(gpu::Access access, uint64_t address,
                                                     uint64_t size, uint32_t site) {
  if (!is_span_in_order(address, size, bit_for(access)))
    gpu::__offcheck_gpu_check(running_thread, access, address, size, site, 0);
}

extern "C" [[gnu::noinline]] void offcheck_hook_copy(uint64_t to, uint64_t from, uint64_t size,
                                                     uint32_t site) {
  if (!is_span_in_order(from, size, gpu::kMayRead) || !is_span_in_order(to, size, gpu::kMayWrite))
    gpu::__offcheck_gpu_copy(running_thread, to, from, size, site);
}

/// For an access through the address of a variable, or of shared memory, that has no marks.
OFFCHECK_SUPPORT void offcheck_hook_within(gpu::Access access, uint64_t address, uint64_t size,
                                           uint32_t site, uint64_t begin, uint64_t extent,
                                           const char* name) {
  const uint64_t offset = address - begin;
  if (size != 0)
    if ((size > extent) | (offset > extent - size)) [[unlikely]]
      overrun(offset, size, begin, extent, name, pack(access, 0, 0, site));
}

OFFCHECK_SUPPORT uint64_t offcheck_hook_shared_size() {
  return self()->block->shared.size;
}

OFFCHECK_SUPPORT uint64_t offcheck_hook_dynamic_shared_size() {
  return self()->block->dynamic_shared_size;
}

/// After a store, or with no size before any other end of a value's flow.
OFFCHECK_SUPPORT void offcheck_hook_unwritten(uint64_t to, uint64_t size, uint64_t bits,
                                              bool is_used, uint32_t site, uint32_t flow) {
  if (bits != 0) [[unlikely]]
    pass_unwritten(to, bits, is_used, pack(gpu::Access::Read, size, flow, site));
}

/// With `is_collective`, all threads of the block are making the one call together.
extern "C" [[gnu::noinline]] void offcheck_hook_heap(gpu::HeapEvent event, uint64_t address,
                                                     uint32_t site, bool is_collective) {
  if (address == 0)
    return;
  if (is_collective)
    barrier(0, false);
  if (!is_collective || self()->id[0] == 0)
    gpu::__offcheck_gpu_heap(self(), event, address, site);
  if (is_collective)
    barrier(0, false);
}
