#include "report/blame_report.h"

#include "blame/inquiry.h"

#include <fmt/format.h>

namespace offcheck {

Blames blame_failures(const Scoreboard& board, const RunOptions& options, const fs::path& scratch) {
  std::vector<Failure> failures;
  std::vector<const JudgedTest*> tests;
  for (const Scoreboard::Entry& entry : board.entries()) {
    if (!entry.result || (entry.result->verdict != Verdict::Failure &&
                          entry.result->verdict != Verdict::ExpectedFailure))
      continue;
    failures.push_back({entry.batch, &entry.result->test});
    tests.push_back(&*entry.result);
  }
  Blames blames;
  for (size_t index = 0; Blame& blame : find_blame(failures, options, scratch))
    blames.emplace(tests[index++], std::move(blame));
  return blames;
}

std::string describe_blames(const Scoreboard& board, const Blames& blames) {
  std::string text;
  std::map<Culprit, size_t> counts;
  for (const Scoreboard::Entry& entry : board.entries()) {
    const auto found = entry.result ? blames.find(&*entry.result) : blames.end();
    if (found == blames.end())
      continue;
    const TestRecord& test = found->first->test;
    const Blame& blame = found->second;
    ++counts[blame.culprit];
    text += fmt::format("\n{}: {} [{}]\n  {}\n", name_of(blame.culprit), test.id,
                        test.configuration, blame.reason);
    for (const Evidence& each : blame.evidence)
      text +=
          fmt::format("  | {}{}: {}\n", each.configuration,
                      each.kind == Evidence::Kind::Again ? ", again" : "", name_of(each.outcome));
  }
  return text + fmt::format("\nBlame: {} runtime, {} compiler, {} undetermined\n",
                            counts[Culprit::Runtime], counts[Culprit::Compiler],
                            counts[Culprit::Undetermined]);
}

} // namespace offcheck
