// What the stand-in for libcuda offers a test, beyond the Driver API and stand_in.h.
#pragma once

#include "stand_ins/stand_in.h"

#include <array>
#include <cstddef>
#include <functional>
#include <vector>

// Its functions are exported because their declarations say so.
#pragma GCC visibility push(default)
#include <cuda.h>
#pragma GCC visibility pop

namespace offcheck::stand_in {

struct KernelRun {
  std::string name;
  std::array<unsigned, 3> blocks, threads;
  unsigned dynamic_memory;
  std::vector<std::byte> parameters; ///< Laid out as the cubin says.
};

/// Returns the fault that the kernel is to have, or CUDA_SUCCESS.
using KernelBody = std::function<CUresult(const KernelRun&)>;

/// Counted by offcheck_stand_in_calls, as the caller waits there without having asked to.
inline constexpr char kHiddenWait[] = "wait for a copy to pageable memory";

} // namespace offcheck::stand_in

/// `body` takes the place of every kernel of a cubin that has no twin.
OFFCHECK_STAND_IN_EXPORT void offcheck_stand_in_kernel_body(offcheck::stand_in::KernelBody body);
/// How many allocations, registrations, streams, events and modules there are.
OFFCHECK_STAND_IN_EXPORT long offcheck_stand_in_objects();
