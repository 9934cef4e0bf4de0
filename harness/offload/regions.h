#pragma once

#include "base/files.h"
#include "base/text.h"

namespace offcheck {

// Whether a program has a target region, or a kernel in another notation.
//
// Its `binaries` decide, if any of them registers device code. If none does, the compiler may have
// quietly built for the host alone, and the directives in its `sources` decide.
bool has_target_region(const Words& binaries, const Words& sources);

// Whether a section of offload entries, in the layout of LLVM 19 or of LLVM 22, lists a kernel.
bool lists_a_kernel(std::string_view entries);

bool has_target_directive(std::string_view source);

} // namespace offcheck
