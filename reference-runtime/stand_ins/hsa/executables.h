// The handles of readers, executables and symbols, and the order in which they may be used.
#pragma once

#include "stand_ins/hsa/loader.h"

namespace offcheck::stand_in {

/// Null unless it is the kernel object of a frozen executable.
LoadedKernel* find_kernel_object(std::uint64_t object);

/// Gives the number of executables and readers that were left.
long drop_executables();

} // namespace offcheck::stand_in
