// Checks a kernel dispatch packet, and runs its kernel.
#pragma once

#include "stand_ins/hsa/agents.h"

namespace offcheck::stand_in {

/// What a GPU would notice is in the outcome, and what it would not ends the process. The lock is
/// released while the kernel runs.
KernelOutcome dispatch(Lock& lock, Agent& gpu, const hsa_queue_t& queue,
                       const hsa_kernel_dispatch_packet_t& packet);

} // namespace offcheck::stand_in
