#pragma once

#include "base/text.h"

namespace offcheck {

// The flags that clang or flang needs besides the options of profile-guided optimisation in
// `command`, for those to work on the device with these tags. None if the command has no such
// option.
Words device_profile_flags(const Words& command, const Words& tags, const std::string& language);

} // namespace offcheck
