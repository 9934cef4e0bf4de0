#include "base/error.h"
#include "commands/commands.h"
#include "report/columns.h"
#include "suite/annotations.h"
#include "suite/selection.h"

#include <fmt/format.h>

namespace offcheck {

static std::string summary(const Annotations& annotations) {
  Words parts;
  auto add = [&](const char* keyword, const std::string& value) {
    if (!value.empty())
      parts.push_back(fmt::format("{}: {}", keyword, value));
  };
  add("REQUIRES", join(annotations.required, ", "));
  add("UNSUPPORTED", join(annotations.unsupported, ", "));
  add("XFAIL", join(annotations.xfail, ", "));
  add("OPENMP", annotations.openmp);
  add("COVERS", join(annotations.covers, ", "));
  add("FALLBACK", annotations.fallback);
  return join(parts, "  ");
}

int list_command(const Words& paths, const std::string& filter) {
  const std::vector<Suite> suites = select_tests(paths, filter);
  std::vector<Words> rows;
  for (const Suite& suite : suites) {
    for (const std::string& id : suite.tests) {
      const fs::path file = suite.root / id;
      rows.push_back({suites.size() > 1 ? suite.name + ": " + id : id,
                      summary(parse_annotations(read_file(file), file))});
    }
  }
  fmt::print("{}", in_columns(rows));
  return kAsExpected;
}

} // namespace offcheck
