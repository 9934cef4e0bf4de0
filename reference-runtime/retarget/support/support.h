// The support library is x86-64 bitcode that is linked into every image for the virtual GPU.
//
// A function named offcheck_X stands in for the GPU's function or intrinsic X, with "llvm." or the
// leading underscores dropped and dots turned into underscores. What has no such function is a link
// error. Functions named offcheck_hook_X are called from code that the retargeting tool adds.
#pragma once

#include "abi/virtual_gpu.h"

#define OFFCHECK_SUPPORT extern "C" [[gnu::always_inline]]

namespace offcheck::support {

/// Other fibers change it while this one is suspended, so each call that suspends puts it back.
extern constinit thread_local abi::VirtualThread* running_thread;

/// The same for the whole life of a fiber, so the optimiser may ask once.
[[gnu::const, gnu::noinline]] abi::VirtualThread* self();

template <typename Call>
[[gnu::always_inline]] inline auto suspending(Call call) {
  struct Restore {
    abi::VirtualThread* thread;
    ~Restore() { running_thread = thread; }
  } const restore{self()};
  return call(restore.thread);
}

inline uint32_t barrier(uint32_t id, bool aligned, bool predicate = false) {
  return suspending(
      [&](auto* thread) { return abi::__offcheck_gpu_barrier(thread, id, aligned, predicate); });
}

inline uint64_t warp(abi::WarpOperation operation, uint64_t lanes, uint64_t value,
                     uint32_t source = 0) {
  return suspending([&](auto* thread) {
    return abi::__offcheck_gpu_warp(thread, operation, lanes, value, source);
  });
}

inline void pause(abi::Pause why) {
  suspending([&](auto* thread) { abi::__offcheck_gpu_pause(thread, why); });
}

} // namespace offcheck::support
