#pragma once

#include "base/text.h"

#include <optional>

namespace offcheck {

// What was observed.
enum class Outcome {
  Pass,
  Fail,
  Crash,
  Timeout,
  BuildFail,
  BuildTimeout,
  NotOffloaded,
  Unsupported
};

// In the order of the enumerators.
const Words& outcome_names();
const std::string& name_of(Outcome outcome);
std::optional<Outcome> outcome_named(std::string_view name);

} // namespace offcheck
