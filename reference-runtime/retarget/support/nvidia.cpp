// NVIDIA's intrinsics.
#include "abi/bit_cast.h"
#include "retarget/support/support.h"

using namespace offcheck::support;
namespace gpu = offcheck::abi;
using gpu::WarpOperation;

#define OFFCHECK_REGISTER(name, value)                                                             \
  OFFCHECK_SUPPORT uint64_t offcheck_nvvm_read_ptx_sreg_##name() {                                 \
    return value;                                                                                  \
  }
#define OFFCHECK_AXES(name, values)                                                                \
  OFFCHECK_REGISTER(name##_x, (values)[0])                                                         \
  OFFCHECK_REGISTER(name##_y, (values)[1])                                                         \
  OFFCHECK_REGISTER(name##_z, (values)[2])
OFFCHECK_AXES(tid, self()->id)
OFFCHECK_AXES(ntid, self()->block->threads)
OFFCHECK_AXES(ctaid, self()->block->id)
OFFCHECK_AXES(nctaid, self()->block->blocks)
OFFCHECK_REGISTER(warpsize, gpu::kNvidiaWarp)
OFFCHECK_REGISTER(laneid, self()->lane)
OFFCHECK_REGISTER(lanemask_eq, 1U << self()->lane)
OFFCHECK_REGISTER(lanemask_lt, (1U << self()->lane) - 1)
OFFCHECK_REGISTER(lanemask_le, (2U << self()->lane) - 1)
OFFCHECK_REGISTER(lanemask_ge, -(1U << self()->lane))
OFFCHECK_REGISTER(lanemask_gt, -(2U << self()->lane))
OFFCHECK_REGISTER(dynamic_smem_size, self()->block->dynamic_shared_size)
OFFCHECK_REGISTER(globaltimer, gpu::__offcheck_gpu_nanoseconds())
OFFCHECK_REGISTER(clock64, gpu::__offcheck_gpu_nanoseconds())
OFFCHECK_REGISTER(clock, gpu::__offcheck_gpu_nanoseconds())

OFFCHECK_SUPPORT void offcheck_nvvm_barrier_cta_sync_aligned_all(uint32_t id) {
  barrier(id, true);
}
OFFCHECK_SUPPORT void offcheck_nvvm_barrier_cta_sync_all(uint32_t id) {
  barrier(id, false);
}
OFFCHECK_SUPPORT uint32_t offcheck_nvvm_barrier_cta_red_popc_aligned_all(uint32_t id, bool value) {
  return barrier(id, true, value);
}
OFFCHECK_SUPPORT bool offcheck_nvvm_barrier_cta_red_and_aligned_all(uint32_t id, bool value) {
  return barrier(id, true, !value) == 0;
}
OFFCHECK_SUPPORT bool offcheck_nvvm_barrier_cta_red_or_aligned_all(uint32_t id, bool value) {
  return barrier(id, true, value) != 0;
}

// A block's fibers all run on one thread of the host.
OFFCHECK_SUPPORT void offcheck_nvvm_membar_cta() {
  __atomic_signal_fence(__ATOMIC_SEQ_CST);
}
OFFCHECK_SUPPORT void offcheck_nvvm_membar_gl() {
  __atomic_thread_fence(__ATOMIC_SEQ_CST);
}
OFFCHECK_SUPPORT void offcheck_nvvm_membar_sys() {
  __atomic_thread_fence(__ATOMIC_SEQ_CST);
}

namespace {

/// An empty mask leaves out the caller, which the runtime reports; it must not mean "converged".
uint64_t named(uint32_t lanes) {
  return lanes != 0 ? lanes : 1ULL << 63;
}

uint32_t ballot(uint32_t lanes, bool predicate) {
  return static_cast<uint32_t>(warp(WarpOperation::Ballot, named(lanes), predicate));
}

enum class Shuffle { Index, Up, Down, Butterfly };

/// `control` has a mask for the lane's group in bits 8 to 12, and its furthest lane in bits 0 to 4.
uint32_t shuffle(Shuffle kind, uint32_t lanes, uint32_t value, uint32_t operand, uint32_t control) {
  const auto lane = static_cast<int>(self()->lane), amount = static_cast<int>(operand % 32);
  const auto group = static_cast<int>(control >> 8 & 31);
  const int furthest = (lane & group) | (static_cast<int>(control % 32) & ~group);
  const int source = kind == Shuffle::Index  ? (lane & group) | (amount & ~group)
                     : kind == Shuffle::Up   ? lane - amount
                     : kind == Shuffle::Down ? lane + amount
                                             : lane ^ amount;
  const bool is_valid = kind == Shuffle::Up ? source >= furthest : source <= furthest;
  return static_cast<uint32_t>(
      warp(WarpOperation::Shuffle, named(lanes), value, is_valid ? source : lane));
}

} // namespace

#define OFFCHECK_SHUFFLE(name, kind)                                                               \
  OFFCHECK_SUPPORT uint32_t offcheck_nvvm_shfl_sync_##name##_i32(                                  \
      uint32_t lanes, uint32_t value, uint32_t operand, uint32_t control) {                        \
    return shuffle(kind, lanes, value, operand, control);                                          \
  }                                                                                                \
  OFFCHECK_SUPPORT float offcheck_nvvm_shfl_sync_##name##_f32(                                     \
      uint32_t lanes, float value, uint32_t operand, uint32_t control) {                           \
    return gpu::bit_cast<float>(                                                                   \
        shuffle(kind, lanes, gpu::bit_cast<uint32_t>(value), operand, control));                   \
  }
OFFCHECK_SHUFFLE(idx, Shuffle::Index)
OFFCHECK_SHUFFLE(up, Shuffle::Up)
OFFCHECK_SHUFFLE(down, Shuffle::Down)
OFFCHECK_SHUFFLE(bfly, Shuffle::Butterfly)

OFFCHECK_SUPPORT uint32_t offcheck_nvvm_activemask() {
  return static_cast<uint32_t>(warp(WarpOperation::Ballot, gpu::kConvergedLanes, 1));
}
OFFCHECK_SUPPORT void offcheck_nvvm_bar_warp_sync(uint32_t lanes) {
  ballot(lanes, false);
}
OFFCHECK_SUPPORT uint32_t offcheck_nvvm_vote_ballot_sync(uint32_t lanes, bool predicate) {
  return ballot(lanes, predicate);
}
OFFCHECK_SUPPORT bool offcheck_nvvm_vote_any_sync(uint32_t lanes, bool predicate) {
  return ballot(lanes, predicate) != 0;
}
OFFCHECK_SUPPORT bool offcheck_nvvm_vote_all_sync(uint32_t lanes, bool predicate) {
  return ballot(lanes, !predicate) == 0;
}
OFFCHECK_SUPPORT uint32_t offcheck_nvvm_match_any_sync_i64(uint32_t lanes, uint64_t value) {
  return static_cast<uint32_t>(warp(WarpOperation::Match, named(lanes), value));
}
OFFCHECK_SUPPORT uint32_t offcheck_nvvm_match_any_sync_i32(uint32_t lanes, uint32_t value) {
  return offcheck_nvvm_match_any_sync_i64(lanes, value);
}

OFFCHECK_SUPPORT bool offcheck_nvvm_isspacep_shared(uint64_t address) {
  return self()->block->shared.holds(address);
}
OFFCHECK_SUPPORT bool offcheck_nvvm_isspacep_local(uint64_t address) {
  return self()->stack.holds(address);
}
OFFCHECK_SUPPORT bool offcheck_nvvm_isspacep_global(uint64_t address) {
  return !offcheck_nvvm_isspacep_shared(address) && !offcheck_nvvm_isspacep_local(address);
}

OFFCHECK_SUPPORT void offcheck_nvvm_exit() {
  gpu::__offcheck_gpu_stop(self(), gpu::Stop::Exit);
}
OFFCHECK_SUPPORT void offcheck_nvvm_nanosleep(uint32_t) {
  pause(gpu::Pause::Polling);
}

// Code asks for "__CUDA_ARCH", or for options such as "__CUDA_FTZ", which are all off.
OFFCHECK_SUPPORT uint32_t offcheck_nvvm_reflect(const char* name) {
  return __builtin_strcmp(name, "__CUDA_ARCH") == 0 ? 900 : 0;
}
