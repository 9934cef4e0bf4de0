#include "report/columns.h"

#include <fmt/format.h>

namespace offcheck {

std::string in_columns(const std::vector<Words>& rows, std::string_view alignment) {
  std::vector<size_t> widths;
  for (const Words& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (size_t i = 0; i < row.size(); ++i)
      widths[i] = std::max(widths[i], row[i].size());
  }
  std::string text;
  for (const Words& row : rows) {
    std::string line;
    for (size_t i = 0; i < row.size(); ++i) {
      const bool right = i < alignment.size() && alignment[i] == '>';
      line +=
          fmt::format(fmt::runtime(right ? "{:>{}}  " : "{:<{}}  "), printable(row[i]), widths[i]);
    }
    text += line.substr(0, line.find_last_not_of(' ') + 1) + "\n";
  }
  return text;
}

} // namespace offcheck
