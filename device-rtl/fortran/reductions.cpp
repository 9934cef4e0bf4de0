// The intrinsics that reduce a whole array to a scalar. flang inlines most when it optimises.
#include "fortran/descriptor.h"
#include "fortran/runtime.h"

using namespace offcheck::device::fortran;

namespace {

template <typename Value>
Value value_at(const Descriptor& array, int64_t place) {
  return *reinterpret_cast<const Value*>(array.element(place));
}

/// For DOT_PRODUCT, whose arguments need not have the result's type.
template <typename Value>
Value converted_at(const Descriptor& array, int64_t place) {
  if (array.type == Type::Real4)
    return static_cast<Value>(value_at<float>(array, place));
  if (array.type == Type::Real8)
    return static_cast<Value>(value_at<double>(array, place));
  return static_cast<Value>(array.integer(place));
}

/// `empty` is the result if the mask selects nothing.
template <typename Value, typename Combine>
Value reduce(const Descriptor& array, const Descriptor* mask, Value empty, Combine combine) {
  Value result = empty;
  bool started = false;
  for (int64_t place = 0, count = array.count(); place < count; ++place) {
    if (mask && !mask->integer(place))
      continue;
    const auto value = value_at<Value>(array, place);
    result = started ? combine(result, value) : value;
    started = true;
  }
  return result;
}

int64_t count_true(const Descriptor& mask) {
  int64_t found = 0;
  for (int64_t place = 0, count = mask.count(); place < count; ++place)
    found += mask.integer(place) != 0;
  return found;
}

} // namespace

#define REDUCTION(name, Value, empty, combined)                                                    \
  OFFCHECK_FORTRAN_FUNCTION Value _FortranA##name(const Descriptor& array, const char*, int, int,  \
                                                  const Descriptor* mask) {                        \
    return reduce<Value>(array, mask, empty, [](Value a, Value b) { return combined; });           \
  }

// `a != a` lets a number replace a NaN.
#define FOR_TYPE(name, Value, lowest, highest)                                                     \
  REDUCTION(Sum##name, Value, 0, a + b)                                                            \
  REDUCTION(Product##name, Value, 1, a* b)                                                         \
  REDUCTION(Maxval##name, Value, lowest, b > a || a != a ? b : a)                                  \
  REDUCTION(Minval##name, Value, highest, b < a || a != a ? b : a)                                 \
  OFFCHECK_FORTRAN_FUNCTION Value _FortranADotProduct##name(                                       \
      const Descriptor& left, const Descriptor& right, const char* file, int line) {               \
    if (!left.has_shape_of(right))                                                                 \
      fail_at({file, line}, "the arguments of DOT_PRODUCT differ in size");                        \
    Value sum = 0;                                                                                 \
    for (int64_t place = 0, count = left.count(); place < count; ++place)                          \
      sum += converted_at<Value>(left, place) * converted_at<Value>(right, place);                 \
    return sum;                                                                                    \
  }
FOR_TYPE(Integer4, int32_t, INT32_MIN, INT32_MAX)
FOR_TYPE(Integer8, int64_t, INT64_MIN, INT64_MAX)
FOR_TYPE(Real4, float, -__FLT_MAX__, __FLT_MAX__)
FOR_TYPE(Real8, double, -__DBL_MAX__, __DBL_MAX__)

OFFCHECK_FORTRAN_FUNCTION int64_t _FortranACount(const Descriptor& mask, const char*, int, int) {
  return count_true(mask);
}

OFFCHECK_FORTRAN_FUNCTION bool _FortranAAny(const Descriptor& mask, const char*, int, int) {
  return count_true(mask) != 0;
}

OFFCHECK_FORTRAN_FUNCTION bool _FortranAAll(const Descriptor& mask, const char*, int, int) {
  return count_true(mask) == mask.count();
}
