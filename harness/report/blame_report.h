#pragma once

#include "blame/rules.h"
#include "run/scoreboard.h"

namespace offcheck {

using Blames = std::map<const JudgedTest*, Blame>;

// For each test that failed, whether or not that was expected.
Blames blame_failures(const Scoreboard& board, const RunOptions& options, const fs::path& scratch);

// Each answer with its evidence, and then the totals.
std::string describe_blames(const Scoreboard& board, const Blames& blames);

} // namespace offcheck
