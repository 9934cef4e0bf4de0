#pragma once

#include "diagnostics/settings.h"

namespace offcheck {

/// Adds the observers that the settings ask for.
void start_mapping_checks(const Settings& settings);

} // namespace offcheck
