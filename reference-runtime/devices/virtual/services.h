// The functions that an image for the virtual GPU imports from the runtime.
#pragma once

#include "devices/device.h"

namespace offcheck {

/// 0 if `name` is none of them.
Address find_service(std::string_view name);

} // namespace offcheck
