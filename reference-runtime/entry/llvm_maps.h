// Turns the parallel arrays that clang and flang pass for a construct into map items.
#pragma once

#include "abi/llvm_host.h"
#include "mapping/map_item.h"

namespace offcheck {

/// Appends what one position of the arrays stands for, with mappers expanded. It must not be a
/// strided section.
void decode_map(const abi::MapArrays& maps, std::size_t index, MapItems& items);

inline void decode_maps(const abi::MapArrays& maps, std::size_t count, MapItems& items) {
  for (std::size_t index = 0; index < count; ++index)
    decode_map(maps, index, items);
}

/// After entry, writes the results of use_device_ptr and use_device_addr over their bases.
void return_device_addresses(const abi::MapArrays& maps, std::span<const MapItem> items);

} // namespace offcheck
