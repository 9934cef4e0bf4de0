#include "diagnostics/tools/tools.h"

namespace offcheck {

void start_tools(const Settings&) {}

} // namespace offcheck
