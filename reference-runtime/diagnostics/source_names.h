// Turns the compiler's symbols, and its location and variable strings, into words for a message.
#pragma once

#include "abi/llvm_host.h"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace offcheck {

/// "file:line:column" of a construct, or nothing if it was compiled without debug information.
std::string describe_location(const abi::Ident* location);

/// "'a[0:8]' (32 bytes at 0x…)", or just the size and address if `name` is null or says nothing.
std::string describe_storage(const char* name, std::uintptr_t address, std::size_t size);

/// What a compiler says of a list item. Any of it may be missing.
struct ItemName {
  std::string text; ///< As in "a[0:8]".
  /// Where the variable is declared. Only the construct's location leads to the clause.
  std::string file;
  unsigned line = 0;
};

/// `name` may be null.
ItemName parse_item_name(const char* name);

/// "file:line" of the item's declaration, or nothing.
std::string describe_declaration(const char* name);

/// A function of C, C++ or Fortran as its source has it; the symbol itself if it says no more.
std::string function_name(std::string_view symbol);

struct KernelName {
  std::string function; ///< That holds the region, or the CUDA kernel itself.
  unsigned line = 0;    ///< 0 if the symbol does not give it, as GCC's and CUDA's do not.
};

KernelName parse_kernel_name(std::string_view symbol);

/// Nothing unless a compiler has outlined the symbol's code from a target or parallel region.
std::optional<KernelName> region_of(std::string_view symbol);

/// For a frame of a stack: "a region of main" for such code, and otherwise its function's name.
std::string describe_function(std::string_view symbol);

/// "main, line 7 [__omp_offloading_…_main_l7]", "main [main._omp_fn.0]" or "f(int*) [_Z1fPi]".
std::string describe_kernel(std::string_view symbol);

} // namespace offcheck
