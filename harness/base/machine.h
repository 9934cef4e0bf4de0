#pragma once

#include "base/json.h"

namespace offcheck {

std::string processor_name();

// The cores that this process may run on.
int usable_cores();

// What results and benchmarks both begin with: the format's name, offcheck's version, the time
// and the machine.
Json document_header(std::string_view schema);

} // namespace offcheck
