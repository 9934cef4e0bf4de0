#pragma once

#include "results/expectations.h"
#include "results/records.h"

namespace offcheck {

// What the outcomes mean.
enum class Verdict { Pass, Flaky, ExpectedFailure, Unsupported, UnexpectedPass, Failure };

const std::string& name_of(Verdict verdict);

// Whether the run exits with status 1 because of it.
bool is_bad(Verdict verdict);

// The entry for `test`, or else what its own XFAIL line stands for.
std::optional<Expectation> expectation_for(const TestRecord& test, const Expectations& known);

Verdict judge(const std::vector<AttemptRecord>& attempts,
              const std::optional<Expectation>& expectation);

// A test with its verdict: what every report is made from.
struct JudgedTest {
  TestRecord test;
  std::optional<Expectation> expectation;
  Verdict verdict;
  std::string reproduce;
};

} // namespace offcheck
