// The words for a failure that is about memory.
#pragma once

#include "devices/virtual/block_failure.h"

namespace offcheck {

/// The fault has an address only if it is left to others to say whose memory that is.
DeviceFault describe_bad_access(const VirtualLaunch& launch, std::span<const Fiber> fibers,
                                const BlockFailure& failure, const std::string& prefix);

} // namespace offcheck
