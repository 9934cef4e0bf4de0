// What all of the Fortran runtime's functions share.
#pragma once

#include "common/export.h"

/// Weak, so that flang's own runtime wins where it has been built for the GPU.
#define OFFCHECK_FORTRAN_FUNCTION OFFCHECK_LIBC_FUNCTION

namespace offcheck::device::fortran {

/// The statement that made a call. `file` may be null.
struct Source {
  const char* file = nullptr;
  int line = 0;
};

/// Prints the message with its place on standard error, and traps.
[[noreturn]] void fail_at(Source source, const char* message);

} // namespace offcheck::device::fortran
