#pragma once

#include "base/files.h"
#include "base/text.h"

namespace offcheck {

// Whether a program has a target region, or a kernel in another notation.
//
// A launcher or a kernel in its `binaries` settles that. But a compiler drops a region whose if
// clause is always false, so a directive that is certainly compiled, in one of its `sources`,
// counts too. And if no binary registers device code, the compiler may have quietly built for the
// host alone: then any directive counts, in `headers` as well.
bool has_target_region(const Words& binaries, const Words& sources, const Words& headers);

// Whether a section of offload entries, in the layout of LLVM 19 or of LLVM 22, lists a kernel.
bool lists_a_kernel(std::string_view entries);

// Possible: only in a macro or under a preprocessor condition.
enum class Presence { None, Possible, Certain };

Presence target_directives_in(std::string_view source);

} // namespace offcheck
