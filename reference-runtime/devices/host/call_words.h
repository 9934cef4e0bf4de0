// Calls a function whose parameter count is known only at run time.
#pragma once

#include "devices/device.h"

namespace offcheck {

/// Each parameter must be a pointer or a pointer-sized integer, as those of OpenMP kernels are.
void call_words(Address function, std::span<const Address> words);

} // namespace offcheck
