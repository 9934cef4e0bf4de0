#pragma once

#include "diagnostics/checks/finding.h"

namespace offcheck {

/// One element of "findings" in results-schema/check.schema.json.
std::string to_json(const Finding& finding);

} // namespace offcheck
