// What tests can ask of the stand-in HSA runtime, besides what stand_in.h offers.
#pragma once

#include "stand_ins/stand_in.h"

#include <cstdint>

struct hsa_kernel_dispatch_packet_s;

namespace offcheck::stand_in {

struct KernelOutcome {
  int queue_error = 0;
  /// If there is one, it is a memory fault at this address.
  std::uint32_t fault_reasons = 0;
  std::uint64_t fault_address = 0;
};

/// Called on the queue's thread, in place of the kernel, once its packet has passed the checks.
using KernelBody = KernelOutcome(const char* name, const hsa_kernel_dispatch_packet_s& packet);

/// offcheck_stand_in_fail takes this as a call. Its code becomes the value of the copy's signal.
inline constexpr char kCopyEngine[] = "copy engine";

} // namespace offcheck::stand_in

/// For code objects that have no twin.
OFFCHECK_STAND_IN_EXPORT void offcheck_stand_in_hsa_kernels(offcheck::stand_in::KernelBody* body);
/// How many allocations, locks, signals, queues, readers and executables were left when the runtime
/// last shut down; -1 while it is running.
OFFCHECK_STAND_IN_EXPORT long offcheck_stand_in_hsa_left_over();
