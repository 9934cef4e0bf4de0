#include "entry/gcc/launch_arguments.h"

#include "entry/gcc/gomp.h"

#include <algorithm>

namespace offcheck::gcc {

GridRequest decode_launch_arguments(void* const* words) {
  GridRequest grid;
  while (words && *words) {
    const auto tag = reinterpret_cast<std::intptr_t>(*words++);
    const std::intptr_t value = tag & gomp::kArgumentValueFollows
                                    ? reinterpret_cast<std::intptr_t>(*words++)
                                    : tag >> gomp::kArgumentValueShift;
    if (tag & gomp::kArgumentDeviceMask)
      continue;
    // -1 says that only the region itself can work the value out.
    const auto count = static_cast<std::uint32_t>(std::clamp<std::intptr_t>(value, 0, INT32_MAX));
    if ((tag & gomp::kArgumentIdMask) == gomp::kArgumentTeams)
      grid.teams[0] = count;
    else if ((tag & gomp::kArgumentIdMask) == gomp::kArgumentThreadLimit)
      grid.threads[0] = count;
  }
  return grid;
}

} // namespace offcheck::gcc
