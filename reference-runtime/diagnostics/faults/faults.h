// Reports of a program's mistakes with memory, and of kernels that go wrong.
#pragma once

#include "diagnostics/settings.h"

namespace offcheck {

/// Adds the observers that the settings ask for.
void start_fault_reports(const Settings& settings);

/// Whether the settings ask for them, and the program has used a device or allocated memory.
bool should_report_leaks();

} // namespace offcheck
