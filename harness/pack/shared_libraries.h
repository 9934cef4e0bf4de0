// Asks this machine's dynamic loader which files it would use.
#pragma once

#include "base/environment.h"
#include "base/text.h"

namespace offcheck {

// Paths, by the names that programs ask for.
using Libraries = std::map<std::string, std::string>;

// The loader of this machine's own programs.
const fs::path& system_loader();

// Every library that is found for `file`, at any depth. Nothing of `file` is run.
Libraries loaded_with(const fs::path& file, Environment environment);

// Those of `names` that this machine has.
Libraries installed_libraries(const Words& names);

bool is_part_of_glibc(const std::string& name);

// The newest release that `versions` name, as "2.34" for GLIBC_2.34; or `floor` if that is newer.
std::string newest_glibc(const Words& versions, std::string floor);

} // namespace offcheck
