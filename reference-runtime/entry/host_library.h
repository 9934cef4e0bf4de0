// What differs between a program whose host OpenMP library is LLVM's and one whose is GCC's. Each
// shared library is linked with one definition of these, and of start_target_task().
#pragma once

#include "abi/libomp.h"

namespace offcheck {

class Runtime;

abi::OffloadPolicy offload_policy();

/// Adds and removes the libraries that came and went without a call to say so. Returns false if
/// that never happens, and then need not be called again.
bool look_for_libraries(Runtime& runtime);

} // namespace offcheck
