#pragma once

#include "base/files.h"

// Where the other parts of offcheck are, relative to the running command.
namespace offcheck::installation {

// In an archive, the command is started through a loader of this name.
constexpr const char* kPackedLoader = "ld.so";

const fs::path& command();
bool is_packed();
fs::path root();
fs::path lib();
fs::path libexec();
fs::path share();

} // namespace offcheck::installation
