// Writes the counters of each instrumented image to a file, when the image finishes.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace offcheck {

struct CounterFile {
  std::string path;
  /// Whether the pattern asks to add to what earlier runs left there.
  bool accumulates = false;
};

/// Fills in a pattern such as LLVM_PROFILE_FILE holds. The target's name goes in front of the
/// file's, which keeps it apart from the host's own profile.
CounterFile name_counter_file(std::string_view pattern, std::string_view target,
                              std::uint64_t signature);

void start_counter_files();

} // namespace offcheck
