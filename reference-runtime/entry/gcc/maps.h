// Turns GCC's parallel arrays into list items.
#pragma once

#include "entry/gcc/gomp.h"
#include "mapping/data_environment.h"

namespace offcheck::gcc {

enum class Directive : std::uint8_t { Target, Data, EnterData, ExitData, Update };

/// For a Target, exactly one item of each position is a parameter. Throws Error for a kind that
/// OpenMP does not have. `data` is only looked at.
void decode_maps(const gomp::MapArrays& maps, Directive directive, DataEnvironment& data,
                 MapItems& items);

/// After entry to a data region: stores the results of use_device_ptr and use_device_addr.
void return_device_addresses(const gomp::MapArrays& maps, std::span<const MapItem> items);

} // namespace offcheck::gcc
