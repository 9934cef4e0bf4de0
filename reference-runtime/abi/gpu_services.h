// The heap and the output channel, for which the runtime gives device-rtl memory on a GPU.
#pragma once

#include <stddef.h>
#include <stdint.h>

namespace offcheck::abi {

/// Device addresses. The runtime writes the globals named below when it loads an image that has
/// them.
struct MemoryGrant {
  uint64_t address;
  uint64_t size;
};
static_assert(sizeof(MemoryGrant) == 16 && offsetof(MemoryGrant, size) == 8);

inline constexpr char kHeapSymbol[] = "__offcheck_heap";
/// Host memory, so that it can still be read after a kernel has trapped. It starts with an
/// OutputHeader, and records follow.
inline constexpr char kOutputSymbol[] = "__offcheck_output";

struct OutputHeader {
  uint64_t
      claimed; ///< Bytes that threads have asked for. A record that does not fit is not written.
};
static_assert(sizeof(OutputHeader) == 8);

enum class RecordKind : uint32_t {
  Unfinished = 0,
  StandardOutput = 1,
  StandardError = 2,
  Exit = 3, ///< Its payload is the status with which the program is to end.
};

/// The payload of a print is the format, then one field per argument. A string is stored with its
/// terminator, a number as 8 bytes, and each field is padded to a multiple of 8.
struct OutputRecord {
  RecordKind kind; ///< Written last.
  uint32_t size;   ///< With this header.
};
static_assert(sizeof(OutputRecord) == 8 && offsetof(OutputRecord, size) == 4);

constexpr uint64_t padded_field(uint64_t size) {
  return (size + 7) / 8 * 8;
}

/// One `%…` of a printf format.
struct Conversion {
  enum class Argument : uint8_t { None, Int, Long, Double, String, Pointer };

  const char* begin; ///< Null if the format has no more.
  const char* end;
  int stars;     ///< `int` arguments for the width and precision, which come first.
  int precision; ///< -1 if there is none, -2 if it is the last of those arguments.
  Argument argument;
};

inline bool is_one_of(char letter, const char* letters) {
  while (*letters && *letters != letter)
    ++letters;
  return *letters != '\0';
}

inline Conversion next_conversion(const char* at) {
  using Argument = Conversion::Argument;
  while (*at && *at != '%')
    ++at;
  if (!*at)
    return {nullptr, at, 0, -1, Argument::None};
  Conversion found{at++, nullptr, 0, -1, Argument::None};
  for (; is_one_of(*at, "-+ #0123456789.*"); ++at) {
    found.stars += *at == '*';
    if (*at == '.')
      found.precision = 0;
    else if (found.precision >= 0 && found.precision < 100'000'000)
      found.precision = *at == '*' ? -2 : found.precision * 10 + (*at - '0');
  }
  bool is_long = false;
  for (; is_one_of(*at, "hlLjzt"); ++at)
    is_long |= *at != 'h';
  if (is_one_of(*at, "diouxXc"))
    found.argument = is_long && *at != 'c' ? Argument::Long : Argument::Int;
  else if (is_one_of(*at, "aAeEfFgG"))
    found.argument = Argument::Double;
  else if (is_one_of(*at, "spn"))
    found.argument = *at == 's' ? Argument::String : Argument::Pointer;
  found.end = *at ? at + 1 : at;
  return found;
}

} // namespace offcheck::abi
