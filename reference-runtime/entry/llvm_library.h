// Reads the descriptor that a program built by clang or flang registers.
#pragma once

#include "abi/llvm_host.h"
#include "images/library.h"

namespace offcheck {

/// Throws Error if its entries are of an unknown version, or malformed.
Library decode_library(const abi::BinaryDescriptor& descriptor);

/// Records the clauses of a `requires` directive.
void add_requirements(Library& library, std::uint64_t requirements);

} // namespace offcheck
