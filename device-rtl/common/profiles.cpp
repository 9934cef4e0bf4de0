// What code that is instrumented for profile-guided optimisation refers to.
#include "common/export.h"

#include <stdint.h>

extern "C" {
/// Each instrumented object for a GPU names this, which brings in the rest.
[[gnu::weak, gnu::visibility("protected")]] int __llvm_profile_runtime;

/// The compiler replaces this with the name of the profile, if it is given one. Only the pointer to
/// it keeps that in the image, for the host runtime to read.
[[gnu::weak]] char __llvm_profile_filename[1];
OFFCHECK_DEVICE_SYMBOL char* __offcheck_profile_name = __llvm_profile_filename;
}

// These are told the targets of indirect calls and the lengths of copies. Only counters are read
// back from a device, so the values are not kept.
OFFCHECK_LIBC_FUNCTION void __llvm_profile_instrument_target(uint64_t, void*, uint32_t) {}
OFFCHECK_LIBC_FUNCTION void __llvm_profile_instrument_memop(uint64_t, void*, uint32_t) {}
