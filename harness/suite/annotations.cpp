#include "suite/annotations.h"

#include "base/error.h"
#include "toolchain/openmp_version.h"

#include <fmt/format.h>

namespace offcheck {

// The text of a line that is only a comment. A keyword elsewhere, in a string or after CHECK,
// means nothing.
static std::string_view comment_on(std::string_view line) {
  line = trim(line);
  if (line.ends_with("*/"))
    line.remove_suffix(2);
  if (line.starts_with("C ") || line.starts_with("c ")) // Fixed-form Fortran.
    return trim(line.substr(1));
  size_t text = line.find_first_not_of("/*!");
  return text == 0 || text == std::string_view::npos ? "" : trim(line.substr(text));
}

static void add_items(Words& items, std::string_view list) {
  for (const std::string& item : split(list, ","))
    if (!trim(item).empty())
      items.emplace_back(trim(item));
}

Annotations parse_annotations(std::string_view text, const fs::path& file) {
  if (text.starts_with("\xff\xfe") || text.starts_with("\xfe\xff"))
    throw Error(file.string() + ":1: the file is in UTF-16", "Save it as UTF-8.");
  if (text.starts_with("\xef\xbb\xbf"))
    text.remove_prefix(3);
  if (contains(trim(text), "\r") && !contains(text, "\n"))
    throw Error(file.string() + ":1: its lines end in CR alone", "Save it with LF or CRLF.");
  Annotations annotations;
  for (int number = 1; !text.empty(); ++number) {
    std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(text.size(), line.size() + 1));
    std::string_view comment = comment_on(line);
    size_t colon = comment.find(':');
    if (colon == std::string_view::npos)
      continue;
    std::string_view keyword = comment.substr(0, colon);
    std::string_view value = trim(comment.substr(colon + 1));
    auto fail = [&](const std::string& cause, const char* example) {
      throw Error(fmt::format("{}:{}: {}", file.string(), number, cause),
                  fmt::format("Write it as in: {}", example));
    };
    if (keyword == "OPENMP") {
      if (!is_openmp_version(value))
        fail(fmt::format("'{}' is not an OpenMP version", value), "OPENMP: 6.0");
      annotations.openmp = std::max(annotations.openmp, std::string(value));
    } else if (keyword == "FALLBACK") {
      if (value.empty())
        fail("FALLBACK needs a reason", "FALLBACK: a false if clause is what it tests");
      annotations.fallback = value;
    } else if (keyword == "NEVER-PASSED") {
      if (value.empty())
        fail("NEVER-PASSED needs a reason", "NEVER-PASSED: no compiler has the self modifier");
      annotations.never_passed = value;
    } else if (keyword == "COVERS") {
      add_items(annotations.covers, value);
    } else if (keyword == "REQUIRES") {
      add_items(annotations.required, value);
    } else if (keyword == "UNSUPPORTED") {
      add_items(annotations.unsupported, value);
    } else if (keyword == "XFAIL") {
      add_items(annotations.xfail, value);
    }
  }
  return annotations;
}

} // namespace offcheck
