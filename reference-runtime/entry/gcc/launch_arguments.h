// The list of tagged words with which GCC asks for teams and threads.
#pragma once

#include "devices/device.h"

namespace offcheck::gcc {

/// `words` ends with a null word, and may be null itself.
GridRequest decode_launch_arguments(void* const* words);

} // namespace offcheck::gcc
