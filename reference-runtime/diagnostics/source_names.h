// Turns the compiler's location and variable strings into words for a message.
#pragma once

#include "abi/llvm_host.h"

#include <cstdint>
#include <string>

namespace offcheck {

/// "file:line:column" of a construct, or nothing if it was compiled without debug information.
std::string describe_location(const abi::Ident* location);

/// "'a[0:8]' (32 bytes at 0x…)", or just the size and address if `name` is null or says nothing.
std::string describe_storage(const char* name, std::uintptr_t address, std::size_t size);

} // namespace offcheck
