// Printing, and the ways for a kernel to end the program.
#include "common/export.h"
#include "gpu/output.h"

using namespace offcheck::device;
using offcheck::abi::RecordKind;

// On NVIDIA GPUs, clang turns each call of printf into one of this.
OFFCHECK_LIBC_FUNCTION int vprintf(const char* format, va_list arguments) {
  return print_list(RecordKind::StandardOutput, format, arguments);
}

OFFCHECK_LIBC_FUNCTION int printf(const char* format, ...) {
  va_list arguments;
  va_start(arguments, format);
  const int count = vprintf(format, arguments);
  va_end(arguments);
  return count;
}

OFFCHECK_LIBC_FUNCTION int puts(const char* text) {
  return print(RecordKind::StandardOutput, "%s\n", text);
}

OFFCHECK_LIBC_FUNCTION int putchar(int letter) {
  return print(RecordKind::StandardOutput, "%c", letter) < 0 ? -1 : letter;
}

// A FILE pointer holds the kind of record that it makes. glibc's headers turn putchar into putc.
struct File;
using Stream = File*;

extern "C" {
[[gnu::weak]] Stream stdout = reinterpret_cast<Stream>(RecordKind::StandardOutput);
[[gnu::weak]] Stream stderr = reinterpret_cast<Stream>(RecordKind::StandardError);
}

static RecordKind kind_of(Stream stream) {
  return static_cast<RecordKind>(reinterpret_cast<uintptr_t>(stream));
}

OFFCHECK_LIBC_FUNCTION int fprintf(Stream stream, const char* format, ...) {
  va_list arguments;
  va_start(arguments, format);
  const int count = print_list(kind_of(stream), format, arguments);
  va_end(arguments);
  return count;
}

OFFCHECK_LIBC_FUNCTION int fputs(const char* text, Stream stream) {
  return print(kind_of(stream), "%s", text);
}

OFFCHECK_LIBC_FUNCTION int putc(int letter, Stream stream) {
  return print(kind_of(stream), "%c", letter) < 0 ? -1 : letter;
}

OFFCHECK_LIBC_FUNCTION int fputc(int letter, Stream stream) {
  return putc(letter, stream);
}

// Nothing can be written until the kernel has ended.
OFFCHECK_LIBC_FUNCTION int fflush(Stream) {
  return 0;
}

OFFCHECK_LIBC_FUNCTION void __assert_fail(const char* condition, const char* file, unsigned line,
                                          const char* function) {
  print(RecordKind::StandardError, "%s:%u: %s: Assertion `%s' failed.\n", file, line, function,
        condition);
  __builtin_trap();
}

OFFCHECK_LIBC_FUNCTION void abort() {
  __builtin_trap();
}

OFFCHECK_LIBC_FUNCTION void exit(int status) {
  exit_program(status);
}

OFFCHECK_LIBC_FUNCTION void __cxa_pure_virtual() {
  fail("a pure virtual function was called");
}
