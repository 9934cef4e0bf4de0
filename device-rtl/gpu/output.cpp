// The host does the formatting. A print copies its format and arguments into a record, for which it
// claims room with one atomic addition, so no thread ever waits for another.
#include "gpu/output.h"

#include "abi/bit_cast.h"
#include "common/export.h"
#include "gpu/atomic.h"

using namespace offcheck;
using namespace offcheck::device;
using abi::RecordKind;

extern "C" {
OFFCHECK_DEVICE_SYMBOL abi::MemoryGrant __offcheck_output;
}

namespace {

/// Lays fields out one after the other. With no place to write to, it only measures.
class Fields {
public:
  explicit Fields(char* place) : place_(place) {}

  void add_number(uint64_t value) {
    if (place_)
      *reinterpret_cast<uint64_t*>(place_ + size_) = value;
    size_ += sizeof value;
  }

  void add_string(const char* text, uint64_t most = UINT64_MAX) {
    uint64_t length = 0;
    for (; length < most && text[length]; ++length)
      if (place_)
        place_[size_ + length] = text[length];
    if (place_)
      place_[size_ + length] = '\0';
    size_ += abi::padded_field(length + 1);
  }

  uint64_t size() const { return size_; }

private:
  char* place_;
  uint64_t size_ = 0;
};

[[gnu::noinline]] int add_print(Fields& fields, const char* format, va_list arguments) {
  using Argument = abi::Conversion::Argument;
  fields.add_string(format);
  int count = 0;
  for (abi::Conversion next; (next = abi::next_conversion(format)).begin; format = next.end) {
    for (int star = 1; star <= next.stars; ++star) {
      const int value = va_arg(arguments, int);
      fields.add_number(value);
      if (star == next.stars && next.precision == -2)
        next.precision = value;
    }
    count += next.stars + (next.argument != Argument::None);
    if (next.argument == Argument::Int) {
      fields.add_number(va_arg(arguments, int));
    } else if (next.argument == Argument::String) {
      const char* text = va_arg(arguments, const char*);
      fields.add_string(text ? text : "(null)", next.precision < 0 ? UINT64_MAX : next.precision);
    } else if (next.argument != Argument::None) {
      fields.add_number(va_arg(arguments, uint64_t));
    }
  }
  return count;
}

abi::OutputRecord* claim(uint64_t payload) {
  auto* header = abi::bit_cast<abi::OutputHeader*>(__offcheck_output.address);
  if (!header)
    return nullptr;
  const uint64_t size = sizeof(abi::OutputRecord) + payload;
  const uint64_t offset = sizeof *header + atomic::add<Scope::System>(&header->claimed, size);
  if (offset + size > __offcheck_output.size)
    return nullptr;
  auto* record = abi::bit_cast<abi::OutputRecord*>(__offcheck_output.address + offset);
  record->size = static_cast<uint32_t>(size);
  return record;
}

void publish(abi::OutputRecord* record, RecordKind kind) {
  fence<Scope::System>();
  atomic::store<Scope::System>(reinterpret_cast<uint32_t*>(&record->kind),
                               static_cast<uint32_t>(kind));
  fence<Scope::System>();
}

} // namespace

int device::print_list(RecordKind stream, const char* format, va_list arguments) {
  // This adds 0, which the optimiser cannot know. If it sees a program's only format, LLVM 22 takes
  // each letter that the search for a '%' reads to be the first, and deletes the print as endless.
  format += __offcheck_output.size >> 63;
  // A va_list is a plain pointer on these targets, so each call starts from the first argument.
  Fields measured(nullptr);
  add_print(measured, format, arguments);
  abi::OutputRecord* record = claim(measured.size());
  if (!record)
    return -1;
  Fields fields(reinterpret_cast<char*>(record + 1));
  const int count = add_print(fields, format, arguments);
  publish(record, stream);
  return count;
}

int device::print(RecordKind stream, const char* format, ...) {
  va_list arguments;
  va_start(arguments, format);
  const int count = print_list(stream, format, arguments);
  va_end(arguments);
  return count;
}

[[gnu::noinline]] void device::fail(const char* message) {
  print(RecordKind::StandardError, "offcheck: error: %s\n", message);
  __builtin_trap();
}

void device::exit_program(int status) {
  if (abi::OutputRecord* record = claim(sizeof(uint64_t))) {
    Fields(reinterpret_cast<char*>(record + 1)).add_number(status);
    publish(record, RecordKind::Exit);
  }
  __builtin_trap();
}
