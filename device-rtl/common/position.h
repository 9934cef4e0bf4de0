// Where the calling thread is in its league. Each build of device-rtl defines these.
#pragma once

#include <stdint.h>

namespace offcheck::device {

uint32_t team_number();
uint32_t team_count();
/// In the innermost parallel region.
uint32_t thread_number();
uint32_t thread_count();

} // namespace offcheck::device
