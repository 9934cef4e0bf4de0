#pragma once

#include "base/environment.h"

namespace offcheck {

// Where OFFCHECK_CHECK is on, preloads the library that tells the runtime the sizes of heap blocks.
void watch_heap_if_checking(Environment& environment);

} // namespace offcheck
