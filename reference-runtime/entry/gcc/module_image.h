// A device's copy of a module. The file also defines load_host_image() for GCC's programs.
#pragma once

#include "mapping/map_item.h"

namespace offcheck::gcc {

/// Device code reaches a `declare target link` variable by its symbol, so the copy that a map
/// clause makes has to lie there. Tells the items that fall in one where that is.
void place_link_variables(std::span<MapItem> items, int device);

} // namespace offcheck::gcc
