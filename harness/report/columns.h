#pragma once

#include "base/text.h"

namespace offcheck {

// Lays rows out in columns. `alignment` has a '<' or a '>' for each, and is '<' where it runs out.
std::string in_columns(const std::vector<Words>& rows, std::string_view alignment = "");

} // namespace offcheck
