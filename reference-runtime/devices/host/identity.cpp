#include "devices/host/identity.h"

#include "diagnostics/error.h"

#include <utility>

namespace offcheck {
namespace {

template <int Value>
int constant() {
  return Value;
}

/// A function that returns `value`. Each device has its own copy of an image, so binding one of
/// these gives every thread of a region the right answer with no state to hand on.
Address function_returning(int value) {
  static constexpr auto kFunctions = []<int... Values>(std::integer_sequence<int, Values...>) {
    return std::array{&constant<Values>...};
  }(std::make_integer_sequence<int, 128>());
  if (std::cmp_greater_equal(value, kFunctions.size()))
    fail("a host device cannot have the number %d", value);
  return reinterpret_cast<Address>(kFunctions[value]);
}

} // namespace

Address identity_routine(std::string_view name, int device_number) {
  if (name.ends_with('_'))
    name.remove_suffix(1); // The spelling for Fortran.
  if (name == "omp_is_initial_device")
    return function_returning(0);
  return name == "omp_get_device_num" ? function_returning(device_number) : 0;
}

} // namespace offcheck
