#pragma once

#include "diagnostics/settings.h"

namespace offcheck {

/// Adds the observers that the settings ask for.
void start_tools(const Settings& settings);

} // namespace offcheck
