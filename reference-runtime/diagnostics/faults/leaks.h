// The report of what a program still holds as it ends, for OFFCHECK_REPORT_LEAKS.
#pragma once

#include "diagnostics/faults/verdict.h"

namespace offcheck {

/// One warning's text for each group of mappings or allocations that were made in the same place,
/// the most bytes first. The evidence must have every device's present table.
std::vector<std::string> describe_leaks(const Evidence& evidence);

} // namespace offcheck
