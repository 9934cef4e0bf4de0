#include "diagnostics/faults/faults.h"

namespace offcheck {

void start_fault_reports(const Settings&) {}

} // namespace offcheck
