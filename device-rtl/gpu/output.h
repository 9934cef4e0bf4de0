// Messages from device code to the host.
#pragma once

#include "abi/gpu_services.h"

#include <stdarg.h>

namespace offcheck::device {

/// Queues a formatted print. Returns the number of arguments, or -1 if there was no room.
int print_list(abi::RecordKind stream, const char* format, va_list arguments);
[[gnu::format(printf, 2, 3)]] int print(abi::RecordKind stream, const char* format, ...);

/// Prints "offcheck: error: " and the message on standard error, and traps.
[[noreturn]] void fail(const char* message);

/// Ends the kernel, and then the program with this status.
[[noreturn]] void exit_program(int status);

} // namespace offcheck::device
