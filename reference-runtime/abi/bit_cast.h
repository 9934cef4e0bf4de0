// A bit cast for code on both sides; device code has no standard library to take one from.
#pragma once

namespace offcheck::abi {

template <typename To, typename From>
  requires(sizeof(To) == sizeof(From))
constexpr To bit_cast(const From& value) {
  return __builtin_bit_cast(To, value);
}

} // namespace offcheck::abi
