#include "results/verdict.h"

#include <algorithm>

namespace offcheck {

const std::string& name_of(Verdict verdict) {
  static const Words names = {"pass",        "flaky",           "expected-failure",
                              "unsupported", "unexpected-pass", "failure"};
  return names[static_cast<size_t>(verdict)];
}

bool is_bad(Verdict verdict) {
  return verdict == Verdict::Failure || verdict == Verdict::UnexpectedPass;
}

std::optional<Expectation> expectation_for(const TestRecord& test, const Expectations& known) {
  if (auto found = known.find(test.id); found != known.end())
    return found->second;
  if (!test.xfail)
    return std::nullopt;
  // As in lit, XFAIL does not excuse a time-out. Nor does it excuse staying on the host.
  return Expectation{{Outcome::Fail, Outcome::Crash, Outcome::BuildFail},
                     {},
                     "the test has an XFAIL line",
                     test.source};
}

Verdict judge(const std::vector<AttemptRecord>& attempts,
              const std::optional<Expectation>& expectation) {
  const Outcome last = attempts.back().outcome;
  if (last == Outcome::Unsupported)
    return attempts.size() == 1 ? Verdict::Unsupported : Verdict::Failure;
  const std::vector<Outcome> expected =
      expectation ? expectation->outcomes : std::vector{Outcome::Pass};
  if (std::find(expected.begin(), expected.end(), last) == expected.end())
    return last == Outcome::Pass ? Verdict::UnexpectedPass : Verdict::Failure;
  if (attempts.front().outcome != last)
    return Verdict::Flaky;
  return last == Outcome::Pass ? Verdict::Pass : Verdict::ExpectedFailure;
}

} // namespace offcheck
