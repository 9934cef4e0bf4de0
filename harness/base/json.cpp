#include "base/json.h"

#include "base/error.h"
#include "base/files.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace offcheck {

std::string to_text(const Json& value, int indent) {
  return value.dump(indent, ' ', false, Json::error_handler_t::replace);
}

std::string valid_utf8(std::string_view text) {
  return try_parse_json(to_text(Json(text))).get<std::string>();
}

Json try_parse_json(std::string_view text) {
  return Json::parse(text.data(), text.data() + text.size(), nullptr, false);
}

Json read_json(const fs::path& file) {
  const std::string text = read_file(file);
  try {
    return Json::parse(text.data(), text.data() + text.size());
  } catch (const Json::exception& error) {
    std::string_view what = error.what();
    throw Error(fmt::format("{}: {}", file.string(), what.substr(what.find("] ") + 2)),
                "The file must be complete JSON, in UTF-8.");
  }
}

} // namespace offcheck
