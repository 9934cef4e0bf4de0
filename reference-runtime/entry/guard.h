// What every exported function has in common.
#pragma once

#include "diagnostics/error.h"
#include "diagnostics/source_names.h"

/// exports.map gives each such function the version that programs ask for.
#define OFFCHECK_EXPORT extern "C" [[gnu::visibility("default")]]

namespace offcheck {

/// Runs `work`. If it throws, says so with the construct's location, and ends the program.
template <typename Work>
[[gnu::always_inline]] inline auto guard(const abi::Ident* location, Work work) {
  try {
    return work();
  } catch (const std::bad_alloc&) {
    terminate_program(describe_location(location), "the host has no memory left");
  } catch (const std::exception& error) {
    terminate_program(describe_location(location), error.what());
  }
}

} // namespace offcheck
