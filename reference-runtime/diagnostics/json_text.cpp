#include "diagnostics/json_text.h"

#include "diagnostics/error.h"

namespace offcheck {
namespace {

/// Of the character that `text` starts with; 0 if that is not UTF-8.
std::size_t character_length(std::string_view text) {
  const auto byte = [&](std::size_t index) -> unsigned {
    return index < text.size() ? static_cast<unsigned char>(text[index]) : 0;
  };
  const unsigned first = byte(0);
  if (first < 0x80)
    return 1;
  if (first < 0xC2 || first > 0xF4)
    return 0;
  // The second byte rules out long forms, surrogates and what lies beyond Unicode.
  const unsigned lowest = first == 0xE0 ? 0xA0 : first == 0xF0 ? 0x90 : 0x80;
  const unsigned highest = first == 0xED ? 0x9F : first == 0xF4 ? 0x8F : 0xBF;
  const std::size_t length = first < 0xE0 ? 2 : first < 0xF0 ? 3 : 4;
  for (std::size_t index = 2; index < length; ++index)
    if ((byte(index) & 0xC0) != 0x80)
      return 0;
  return byte(1) >= lowest && byte(1) <= highest ? length : 0;
}

} // namespace

std::string json_string(std::string_view text) {
  std::string json = "\"";
  while (!text.empty()) {
    const std::size_t length = character_length(text);
    if (length == 0)
      json += "\\ufffd";
    else if (static_cast<unsigned char>(text[0]) < ' ')
      json += format("\\u%04x", text[0]);
    else
      json.append(text[0] == '"' || text[0] == '\\' ? "\\" : "").append(text, 0, length);
    text.remove_prefix(length == 0 ? 1 : length);
  }
  return json + '"';
}

} // namespace offcheck
