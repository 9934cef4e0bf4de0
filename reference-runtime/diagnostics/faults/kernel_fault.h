// The report of a kernel that went wrong.
#pragma once

#include "diagnostics/faults/verdict.h"
#include "mapping/data_environment.h"

namespace offcheck {

/// "kernel main, line 7 […] on device 0".
std::string describe_launch(const Entry& entry, int device);

/// "VERDICT in LAUNCH: TEXT", the verdict's details, the stack under its heading, and the recent
/// launches if they are kept.
std::string compose_report(const Verdict& verdict, const std::string& launch, std::string_view text,
                           const char* heading, std::span<const Address> stack);

struct FailedLaunch {
  int device;
  const Entry& entry;
  std::span<const Address> words;
  std::span<const MapItem> items; ///< As entry left them. A CUDA kernel has none.
  std::span<const Mapping> mappings;
};

/// On the thread that launched. The program is to end with this text, so no other thread's report
/// can begin from here on.
std::string describe_fault(const DeviceFault& fault, const FailedLaunch& launch);

} // namespace offcheck
