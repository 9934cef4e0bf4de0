#include "steps/steps.h"

#include "base/error.h"

namespace offcheck {

int take_step(const Attempt& attempt, const std::string& kind, const Words& arguments) {
  const bool runs = kind.starts_with("run");
  try {
    return runs ? run_step(attempt, kind, arguments) : build_step(attempt, kind, arguments);
  } catch (const Error& error) {
    return attempt.refuse(kind, runs ? Outcome::Fail : Outcome::BuildFail, error.what());
  }
}

} // namespace offcheck
