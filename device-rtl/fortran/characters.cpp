// Comparison, TRIM and INDEX for strings of the default kind.
#include "fortran/storage.h"

using namespace offcheck::device::fortran;

/// The shorter string counts as filled up with blanks.
OFFCHECK_FORTRAN_FUNCTION int _FortranACharacterCompareScalar1(const char* left, const char* right,
                                                               size_t left_length,
                                                               size_t right_length) {
  for (size_t at = 0; at < left_length || at < right_length; ++at) {
    const unsigned char one = at < left_length ? left[at] : ' ';
    const unsigned char other = at < right_length ? right[at] : ' ';
    if (one != other)
      return one < other ? -1 : 1;
  }
  return 0;
}

OFFCHECK_FORTRAN_FUNCTION void _FortranATrim(Descriptor& result, const Descriptor& string,
                                             const char* file, int line) {
  if (string.type != Type::Character1)
    fail_at({file, line}, "the device can trim only strings of the default kind");
  size_t length = string.element_size;
  while (length > 0 && string.base[length - 1] == ' ')
    --length;
  result.element_size = length;
  allocate_or_fail(result, {file, line});
  __builtin_memcpy(result.base, string.base, length);
}

OFFCHECK_FORTRAN_FUNCTION size_t _FortranAIndex1(const char* text, size_t length, const char* part,
                                                 size_t part_length, bool backwards) {
  for (size_t step = 0; step + part_length <= length; ++step) {
    const size_t at = backwards ? length - part_length - step : step;
    if (_FortranACharacterCompareScalar1(text + at, part, part_length, part_length) == 0)
      return at + 1;
  }
  return 0;
}
