#include "results/outcome.h"

#include <algorithm>

namespace offcheck {

const Words& outcome_names() {
  static const Words names = {"pass",       "fail",          "crash",         "timeout",
                              "build-fail", "build-timeout", "not-offloaded", "unsupported"};
  return names;
}

const std::string& name_of(Outcome outcome) {
  return outcome_names()[static_cast<size_t>(outcome)];
}

std::optional<Outcome> outcome_named(std::string_view name) {
  const Words& names = outcome_names();
  auto found = std::find(names.begin(), names.end(), name);
  if (found == names.end())
    return std::nullopt;
  return static_cast<Outcome>(found - names.begin());
}

} // namespace offcheck
