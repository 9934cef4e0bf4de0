#pragma once

#include <filesystem>
#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>

namespace offcheck {

using Json = nlohmann::json;

// Bytes that are not UTF-8 become U+FFFD. An `indent` of -1 gives one line.
std::string to_text(const Json& value, int indent = -1);
std::string valid_utf8(std::string_view text);

// A "discarded" value if `text` is not JSON.
Json try_parse_json(std::string_view text);
Json read_json(const std::filesystem::path& file);

} // namespace offcheck
