#pragma once

#include "results/verdict.h"
#include "run/plan.h"

namespace offcheck {

// Every test that a run selected, and the result of each that has one. A test that nothing
// reports stays here without a result: it cannot drop out of sight.
class Scoreboard {
public:
  struct Entry {
    const Batch* batch;
    std::string id;
    std::optional<JudgedTest> result;
  };

  Scoreboard(const Plan& plan, const RunOptions& options);

  // Whether a record from an earlier run is of a selected test, and still speaks for it: the
  // settings, the test and the files that it was built from are all as they were.
  bool is_current(const TestRecord& test) const;

  // Judges `test`. Null if it was not selected or has a result already.
  const JudgedTest* enter(TestRecord test);

  // The plan without the tests that have a result.
  Plan remainder() const;

  const std::vector<Entry>& entries() const { return entries_; }
  size_t count(Verdict verdict) const;
  size_t missing() const;

  // Whether a test of a configuration that claims hardware was seen to run on something else.
  bool met_a_stand_in(const Configuration& configuration) const;

private:
  std::optional<size_t> index_of(const TestRecord& test) const;

  const Plan& plan_;
  const RunOptions& options_;
  std::vector<Entry> entries_;
  std::map<Words, size_t> indices_; // By configuration, suite and id.
};

} // namespace offcheck
