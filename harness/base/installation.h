#pragma once

#include "base/files.h"

// Where the other parts of offcheck are, relative to the running command.
namespace offcheck::installation {

const fs::path& command();
fs::path lib();
fs::path libexec();
fs::path share();

} // namespace offcheck::installation
