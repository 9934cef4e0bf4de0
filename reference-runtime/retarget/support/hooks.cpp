// What the retargeting tool's own instrumentation calls, and the intrinsics of no particular GPU.
#include "retarget/support/support.h"

using namespace offcheck::support;
namespace gpu = offcheck::abi;

constinit thread_local gpu::VirtualThread* offcheck::support::running_thread;

gpu::VirtualThread* offcheck::support::self() {
  return running_thread;
}

extern "C" {
[[gnu::visibility("protected")]] gpu::VirtualMemory __offcheck_virtual_memory;
}

OFFCHECK_SUPPORT void offcheck_hook_start(gpu::VirtualThread* thread) {
  running_thread = thread;
}

OFFCHECK_SUPPORT uint64_t offcheck_hook_shared_base() {
  return self()->block->shared.begin;
}

OFFCHECK_SUPPORT void offcheck_hook_call(uint64_t target, uint32_t site) {
  if (!__offcheck_virtual_memory.code.holds(target)) [[unlikely]]
    gpu::__offcheck_gpu_check(self(), gpu::Access::Call, target, 1, site, 0);
}

/// `more` is what the caller is about to take from the stack.
OFFCHECK_SUPPORT void offcheck_hook_stack(uint64_t more) {
  const auto here = reinterpret_cast<uint64_t>(__builtin_stack_address());
  const uint64_t lowest = self()->stack.begin + gpu::kStackReserve;
  if (here < lowest || here - lowest < more) [[unlikely]]
    gpu::__offcheck_gpu_stop(self(), gpu::Stop::StackOverflow);
}

OFFCHECK_SUPPORT uint32_t offcheck_hook_depth() {
  return self()->depth;
}

/// `depth` is what it was when the calling function was entered.
OFFCHECK_SUPPORT void offcheck_hook_mark(uint32_t depth, uint32_t site) {
  depth = depth < gpu::kMostPathDepth ? depth : gpu::kMostPathDepth - 1;
  self()->path[depth] = site;
  self()->depth = depth + 1;
}

OFFCHECK_SUPPORT void offcheck_hook_poll() {
  if (--self()->patience == 0) [[unlikely]]
    pause(gpu::Pause::Polling);
}

OFFCHECK_SUPPORT void offcheck_hook_wait(bool again) {
  pause(again ? gpu::Pause::StillWaitingOnBlock : gpu::Pause::Polling);
}

OFFCHECK_SUPPORT void offcheck_hook_reconverge() {
  warp(gpu::WarpOperation::Ballot, gpu::kConvergedLanes, 0);
}

OFFCHECK_SUPPORT void offcheck_trap() {
  gpu::__offcheck_gpu_stop(self(), gpu::Stop::Trap);
}

OFFCHECK_SUPPORT void offcheck_debugtrap() {
  offcheck_trap();
}

// AMD's counter ticks at 100 MHz.
OFFCHECK_SUPPORT uint64_t offcheck_readsteadycounter() {
  return gpu::__offcheck_gpu_nanoseconds() / 10;
}
