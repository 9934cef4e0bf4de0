#pragma once

#include <cctype>
#include <string_view>

namespace offcheck {

// A digit, a point and a digit, so that versions compare as text.
inline bool is_openmp_version(std::string_view text) {
  auto digit = [&](size_t at) { return std::isdigit(static_cast<unsigned char>(text[at])) != 0; };
  return text.size() == 3 && digit(0) && text[1] == '.' && digit(2);
}

} // namespace offcheck
