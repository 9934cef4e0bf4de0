// List-directed output. A statement gathers a printf format and its arguments on the heap, and
// prints them at its end, so that its line stays whole however many threads print.
#include "fortran/descriptor.h"
#include "fortran/runtime.h"
#include "gpu/heap.h"
#include "gpu/output.h"

using namespace offcheck::device;
using namespace offcheck::device::fortran;
using offcheck::abi::RecordKind;

namespace {

constexpr int kErrorUnit = 0, kOutputUnit = 6;

struct Buffer {
  char* bytes;
  size_t size, capacity;

  [[gnu::noinline]] void add(const void* more, size_t count) {
    if (size + count > capacity) {
      capacity = 2 * (size + count) + 32;
      auto* larger = static_cast<char*>(heap_allocate_or_fail(capacity));
      __builtin_memcpy(larger, bytes, size);
      heap_free(bytes);
      bytes = larger;
    }
    __builtin_memcpy(bytes + size, more, count);
    size += count;
  }
};

struct Statement {
  RecordKind stream;
  Source source;
  Buffer format;
  /// Each takes 8 bytes, which makes this a va_list on every GPU.
  Buffer arguments;
  bool after_text;

  template <size_t size, typename... Values>
  bool add(const char (&conversions)[size], Values... values) {
    static_assert(((sizeof values == 8) && ...));
    format.add(conversions, size - 1);
    (arguments.add(&values, sizeof values), ...);
    after_text = false;
    return true;
  }

  bool add_integer(int64_t value) { return add(" %lld", value); }
  bool add_logical(bool value) { return add(value ? " T" : " F"); }
  // With enough digits to read the same value back.
  bool add_real(float value) { return add(" %#.9G", double{value}); }
  bool add_real(double value) { return add(" %#.17G", value); }
  bool add_complex(float x, float y) { return add(" (%#.9G,%#.9G)", double{x}, double{y}); }
  bool add_complex(double x, double y) { return add(" (%#.17G,%#.17G)", x, y); }

  /// Nothing separates two strings. A null character would end the format, so it is left out.
  [[gnu::noinline]] bool add_text(const char* text, size_t length) {
    if (!after_text)
      add(" ");
    for (size_t at = 0; at < length; ++at) {
      if (text[at] == '%')
        add("%%");
      else if (text[at])
        format.add(text + at, 1);
    }
    after_text = true;
    return true;
  }

  bool add_element(const Descriptor& array, int64_t place) {
    const char* address = array.element(place);
    const auto* floats = reinterpret_cast<const float*>(address);
    const auto* doubles = reinterpret_cast<const double*>(address);
    switch (array.type) {
    case Type::Integer1:
    case Type::Integer2:
    case Type::Integer4:
    case Type::Integer8:
      return add_integer(array.integer(place));
    case Type::Logical1:
    case Type::Logical2:
    case Type::Logical4:
    case Type::Logical8:
      return add_logical(array.integer(place) != 0);
    case Type::Real4:
      return add_real(floats[0]);
    case Type::Real8:
      return add_real(doubles[0]);
    case Type::Complex4:
      return add_complex(floats[0], floats[1]);
    case Type::Complex8:
      return add_complex(doubles[0], doubles[1]);
    case Type::Character1:
      return add_text(address, array.element_size);
    default:
      fail_at(source, "the device cannot print an item of this type or kind");
    }
  }
};

} // namespace

OFFCHECK_FORTRAN_FUNCTION void* _FortranAioBeginExternalListOutput(int unit, const char* file,
                                                                   int line) {
  if (unit != kOutputUnit && unit != kErrorUnit)
    fail_at({file, line}, "the device can write only to standard output and standard error");
  auto* statement = static_cast<Statement*>(heap_allocate_or_fail(sizeof(Statement)));
  const auto stream = unit == kErrorUnit ? RecordKind::StandardError : RecordKind::StandardOutput;
  *statement = {stream, {file, line}, {}, {}, false};
  return statement;
}

#define OUTPUT(name, call, ...)                                                                    \
  OFFCHECK_FORTRAN_FUNCTION bool _FortranAioOutput##name(void* statement, __VA_ARGS__) {           \
    return static_cast<Statement*>(statement)->call;                                               \
  }
OUTPUT(Integer8, add_integer(value), int8_t value)
OUTPUT(Integer16, add_integer(value), int16_t value)
OUTPUT(Integer32, add_integer(value), int32_t value)
OUTPUT(Integer64, add_integer(value), int64_t value)
OUTPUT(Logical, add_logical(value), bool value)
OUTPUT(Real32, add_real(value), float value)
OUTPUT(Real64, add_real(value), double value)
OUTPUT(Complex32, add_complex(x, y), float x, float y)
OUTPUT(Complex64, add_complex(x, y), double x, double y)
OUTPUT(Ascii, add_text(text, length), const char* text, size_t length)

OFFCHECK_FORTRAN_FUNCTION bool _FortranAioOutputDescriptor(void* statement,
                                                           const Descriptor& array) {
  for (int64_t place = 0, count = array.count(); place < count; ++place)
    static_cast<Statement*>(statement)->add_element(array, place);
  return true;
}

OFFCHECK_FORTRAN_FUNCTION int _FortranAioEndIoStatement(void* handle) {
  auto* statement = static_cast<Statement*>(handle);
  statement->format.add("\n", sizeof "\n");
  print_list(statement->stream, statement->format.bytes, statement->arguments.bytes);
  heap_free(statement->format.bytes);
  heap_free(statement->arguments.bytes);
  heap_free(statement);
  return 0;
}
