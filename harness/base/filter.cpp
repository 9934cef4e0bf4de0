#include "base/filter.h"

#include "base/error.h"

#include <regex>

namespace offcheck {

Filter make_filter(const std::string& pattern) {
  try {
    return [expression = std::regex(pattern)](const std::string& name) {
      return std::regex_search(name, expression);
    };
  } catch (const std::regex_error&) {
    throw Error("--filter '" + pattern + "' is not a regular expression",
                "Write .* for any text, and put a backslash before a literal ( [ * + or ?.");
  }
}

} // namespace offcheck
