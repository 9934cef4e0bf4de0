#pragma once

#include "pack/shared_libraries.h"

namespace offcheck {

// Fills `folder`, which is meant for LD_LIBRARY_PATH, with links to those of the `carried`
// libraries that `programs` are to use on this machine.
//
// A process has one library of each name, so an older one of ours would keep a GPU's driver from
// loading. Therefore the machine's own serves wherever it has what the programs ask for, unless the
// library is part of what is being tested. Throws Error if the machine's glibc is too old.
void choose_libraries(const Words& programs, const Libraries& carried, const fs::path& folder);

} // namespace offcheck
