// For the JSON that the runtime writes, which is too little to load a library for.
#pragma once

#include <string>
#include <string_view>

namespace offcheck {

/// With its quotes. Bytes that are not UTF-8 become U+FFFD.
std::string json_string(std::string_view text);

} // namespace offcheck
