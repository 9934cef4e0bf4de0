// AMD's intrinsics. Those for a wave act on the lanes that are at the same place together.
#include "retarget/support/support.h"

using namespace offcheck::support;
namespace gpu = offcheck::abi;
using gpu::kConvergedLanes;
using gpu::WarpOperation;

#define OFFCHECK_AXIS(name, index)                                                                 \
  OFFCHECK_SUPPORT uint32_t offcheck_amdgcn_workitem_id_##name() {                                 \
    return self()->id[index];                                                                      \
  }                                                                                                \
  OFFCHECK_SUPPORT uint32_t offcheck_amdgcn_workgroup_id_##name() {                                \
    return self()->block->id[index];                                                               \
  }
OFFCHECK_AXIS(x, 0)
OFFCHECK_AXIS(y, 1)
OFFCHECK_AXIS(z, 2)

OFFCHECK_SUPPORT const void* offcheck_amdgcn_dispatch_ptr() {
  return &self()->block->dispatch_packet;
}
OFFCHECK_SUPPORT const void* offcheck_amdgcn_implicitarg_ptr() {
  return &self()->block->implicit_arguments;
}
OFFCHECK_SUPPORT uint32_t offcheck_amdgcn_wavefrontsize() {
  return gpu::kAmdWarp;
}

// Each adds the number of bits in its half of a mask that belong to lanes below the caller.
OFFCHECK_SUPPORT uint32_t offcheck_amdgcn_mbcnt_lo(uint32_t half, uint32_t start) {
  return start + __builtin_popcountll(half & ((1ULL << self()->lane) - 1));
}
OFFCHECK_SUPPORT uint32_t offcheck_amdgcn_mbcnt_hi(uint32_t half, uint32_t start) {
  return start + __builtin_popcountll(half & ((1ULL << self()->lane) - 1) >> 32);
}

OFFCHECK_SUPPORT void offcheck_amdgcn_s_barrier() {
  barrier(0, true);
}
OFFCHECK_SUPPORT void offcheck_amdgcn_wave_barrier() {
  warp(WarpOperation::Ballot, kConvergedLanes, 0);
}
OFFCHECK_SUPPORT uint64_t offcheck_amdgcn_ballot_i64(bool predicate) {
  return warp(WarpOperation::Ballot, kConvergedLanes, predicate);
}
OFFCHECK_SUPPORT uint32_t offcheck_amdgcn_ballot_i32(bool predicate) {
  return static_cast<uint32_t>(offcheck_amdgcn_ballot_i64(predicate));
}
OFFCHECK_SUPPORT uint64_t offcheck_amdgcn_readlane_i64(uint64_t value, uint32_t lane) {
  return warp(WarpOperation::Shuffle, kConvergedLanes, value, lane % gpu::kAmdWarp);
}
OFFCHECK_SUPPORT uint32_t offcheck_amdgcn_readlane_i32(uint32_t value, uint32_t lane) {
  return static_cast<uint32_t>(offcheck_amdgcn_readlane_i64(value, lane));
}
OFFCHECK_SUPPORT uint32_t offcheck_amdgcn_ds_bpermute(uint32_t byte_address, uint32_t value) {
  return offcheck_amdgcn_readlane_i32(value, byte_address / 4);
}
OFFCHECK_SUPPORT uint64_t offcheck_amdgcn_readfirstlane_i64(uint64_t value) {
  return warp(WarpOperation::FirstLane, kConvergedLanes, value);
}
OFFCHECK_SUPPORT uint32_t offcheck_amdgcn_readfirstlane_i32(uint32_t value) {
  return static_cast<uint32_t>(offcheck_amdgcn_readfirstlane_i64(value));
}

OFFCHECK_SUPPORT bool offcheck_amdgcn_is_shared(uint64_t address) {
  return self()->block->shared.holds(address);
}
OFFCHECK_SUPPORT bool offcheck_amdgcn_is_private(uint64_t address) {
  return self()->stack.holds(address);
}

OFFCHECK_SUPPORT void offcheck_amdgcn_endpgm() {
  gpu::__offcheck_gpu_stop(self(), gpu::Stop::Exit);
}
OFFCHECK_SUPPORT void offcheck_amdgcn_s_sleep(uint32_t) {
  pause(gpu::Pause::Polling);
}
