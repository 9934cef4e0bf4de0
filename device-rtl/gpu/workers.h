// The threads of a Generic kernel that wait for parallel regions.
//
// The optimiser may write its own loop in place of run_worker_loop(), so the protocol is fixed: the
// main thread posts a region and all meet at a barrier; the workers run it; all meet again. A null
// region sends the workers home. They are the threads below the last warp.
#pragma once

#include "gpu/state.h"

namespace offcheck::device {

inline constexpr int64_t kMostRegionArguments = 64;

void run_worker_loop();
/// `wrapper` is what the compiler passed for the region. It need not be a function's address.
void run_on_workers(const Task& region, void* wrapper, void** arguments, int64_t count);
void dismiss_workers();

} // namespace offcheck::device
