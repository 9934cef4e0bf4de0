#pragma once

#include "base/files.h"
#include "base/text.h"

namespace offcheck {

// What a test says about itself, in comments that begin with a keyword.
struct Annotations {
  std::string openmp;       // OPENMP: the oldest version that it needs.
  std::string fallback;     // FALLBACK: why it may run on the host.
  Words covers;             // COVERS: the requirements that it checks.
  std::string never_passed; // NEVER-PASSED: why no toolchain has yet been seen to pass it.
  // These three are evaluated by lit, and read here only to be listed.
  Words required;
  Words unsupported;
  Words xfail;
};

// Throws Error, naming `file` and the line.
Annotations parse_annotations(std::string_view text, const fs::path& file);

} // namespace offcheck
