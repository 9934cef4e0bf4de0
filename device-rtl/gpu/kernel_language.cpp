// The routines of <ompx.h>. They need no OpenMP state, so bare kernels can call them.
#include "abi/bit_cast.h"
#include "common/export.h"
#include "gpu/hardware.h"

using namespace offcheck::device;
using offcheck::abi::bit_cast;

OFFCHECK_DEVICE_FUNCTION uint32_t ompx_thread_id(int axis) {
  return __gpu_thread_id(axis);
}
OFFCHECK_DEVICE_FUNCTION uint32_t ompx_block_dim(int axis) {
  return __gpu_num_threads(axis);
}
OFFCHECK_DEVICE_FUNCTION uint32_t ompx_block_id(int axis) {
  return __gpu_block_id(axis);
}
OFFCHECK_DEVICE_FUNCTION uint32_t ompx_grid_dim(int axis) {
  return __gpu_num_blocks(axis);
}

// The barriers are at least as strong as any order that can be asked for. Inlined, an aligned one
// that only some threads reach may be optimised away, and the virtual GPU could not report it.
OFFCHECK_DEVICE_FUNCTION [[gnu::noinline]] void ompx_sync_block(int) {
  aligned_block_barrier();
}
OFFCHECK_DEVICE_FUNCTION [[gnu::noinline]] void ompx_sync_block_acq_rel() {
  aligned_block_barrier();
}
OFFCHECK_DEVICE_FUNCTION void ompx_sync_block_divergent(int) {
  unaligned_block_barrier();
}

OFFCHECK_DEVICE_FUNCTION LaneMask ompx_ballot_sync(LaneMask lanes, int predicate) {
  return __gpu_ballot(lanes, predicate != 0);
}

#define OFFCHECK_SHUFFLE_DOWN(suffix, Value, Bits)                                                 \
  OFFCHECK_DEVICE_FUNCTION Value ompx_shfl_down_sync_##suffix(LaneMask lanes, Value value,         \
                                                              unsigned distance, int width) {      \
    return bit_cast<Value>(shuffle_down(lanes, bit_cast<Bits>(value), distance, width));           \
  }
OFFCHECK_SHUFFLE_DOWN(i, int, uint32_t)
OFFCHECK_SHUFFLE_DOWN(f, float, uint32_t)
OFFCHECK_SHUFFLE_DOWN(l, long, uint64_t)
OFFCHECK_SHUFFLE_DOWN(d, double, uint64_t)
