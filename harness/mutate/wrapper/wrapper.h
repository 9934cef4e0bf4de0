// The wrapper is preloaded into a test, ahead of any runtime with LLVM's interface, and passes each
// call on. At most one fault, of those in mutate/faults.cpp, changes the calls that it applies to.
#pragma once

#include <cstdint>

#define OFFCHECK_WRAP extern "C" [[gnu::visibility("default")]]

/// The definition that the wrapper's own hides.
#define OFFCHECK_NEXT(function)                                                                    \
  [] {                                                                                             \
    static auto* const next =                                                                      \
        reinterpret_cast<decltype(&(function))>(::offcheck::mutant::find_next(#function));         \
    return next;                                                                                   \
  }()

namespace offcheck::mutant {

/// Whether this is the fault to put in. Ask only where it would change something: the census takes
/// the question to mean that.
bool strikes(const char* group, const char* name);

/// Ends the program if there is none.
void* find_next(const char* symbol);

int default_device();
/// The host has two numbers.
bool is_host(std::int64_t device);

/// `device`, or the default device if the group's fault "device-ignored" strikes.
int device_for(const char* group, int device);

} // namespace offcheck::mutant
