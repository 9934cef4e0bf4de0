// `target update` of an array section with a stride, as clang passes it.
#pragma once

#include "abi/llvm_host.h"
#include "mapping/data_environment.h"

namespace offcheck {

/// Moves the section at `index` of the `count` positions in `maps`.
void update_strided(DataEnvironment& data, const abi::MapArrays& maps, std::size_t index,
                    std::size_t count);

} // namespace offcheck
