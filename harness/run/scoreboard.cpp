#include "run/scoreboard.h"

#include "base/hash.h"

#include <algorithm>

namespace offcheck {

Scoreboard::Scoreboard(const Plan& plan, const RunOptions& options)
    : plan_(plan), options_(options) {
  for (const Batch& batch : plan.batches) {
    for (const std::string& id : batch.suite.tests) {
      indices_[{batch.settings.configuration.name(), batch.suite.name, id}] = entries_.size();
      entries_.push_back({&batch, id, std::nullopt});
    }
  }
}

std::optional<size_t> Scoreboard::index_of(const TestRecord& test) const {
  auto found = indices_.find({test.configuration, test.suite, test.id});
  return found == indices_.end() ? std::nullopt : std::optional(found->second);
}

bool Scoreboard::is_current(const TestRecord& test) const {
  std::optional<size_t> index = index_of(test);
  if (!index || test.settings_hash != entries_[*index].batch->settings.hash ||
      test.source_hash != hash_file(test.source))
    return false;
  for (const StepRecord& step : test.attempts.back().steps)
    for (const auto& [file, hash] : step.inputs)
      if (hash != hash_file(file))
        return false;
  return true;
}

const JudgedTest* Scoreboard::enter(TestRecord test) {
  std::optional<size_t> index = index_of(test);
  if (!index || entries_[*index].result)
    return nullptr;
  Entry& entry = entries_[*index];
  std::optional<Expectation> expectation =
      expectation_for(test, entry.batch->settings.expectations);
  const Verdict verdict = judge(test.attempts, expectation);
  entry.result = JudgedTest{std::move(test), std::move(expectation), verdict,
                            reproduce_command(*entry.batch, entry.id, options_)};
  return &*entry.result;
}

Plan Scoreboard::remainder() const {
  Plan rest = plan_;
  for (Batch& batch : rest.batches)
    batch.suite.tests.clear();
  for (const Entry& entry : entries_)
    if (!entry.result)
      rest.batches[entry.batch - plan_.batches.data()].suite.tests.push_back(entry.id);
  return rest;
}

size_t Scoreboard::count(Verdict verdict) const {
  return std::count_if(entries_.begin(), entries_.end(), [&](const Entry& entry) {
    return entry.result && entry.result->verdict == verdict;
  });
}

size_t Scoreboard::missing() const {
  return std::count_if(entries_.begin(), entries_.end(),
                       [](const Entry& entry) { return !entry.result; });
}

bool Scoreboard::met_a_stand_in(const Configuration& configuration) const {
  if (!configuration.device.hardware)
    return false;
  for (const Entry& entry : entries_) {
    if (!entry.result || entry.result->test.configuration != configuration.name())
      continue;
    for (const AttemptRecord& attempt : entry.result->test.attempts)
      for (const StepRecord& step : attempt.steps)
        if (step.offload && step.offload->stand_in)
          return true;
  }
  return false;
}

} // namespace offcheck
