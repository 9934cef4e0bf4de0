#include "diagnostics/checks/checks.h"

namespace offcheck {

void start_mapping_checks(const Settings&) {}

} // namespace offcheck
