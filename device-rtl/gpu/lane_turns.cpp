// The two calls with which clang lets one lane of a warp into a critical construct at a time.
#include "common/export.h"
#include "gpu/hardware.h"

using namespace offcheck::device;

extern "C" const bool __offcheck_lanes_take_turns = true;

OFFCHECK_DEVICE_FUNCTION LaneMask __kmpc_warp_active_thread_mask() {
  return __gpu_lane_mask();
}

OFFCHECK_DEVICE_FUNCTION void __kmpc_syncwarp(LaneMask lanes) {
  __gpu_sync_lane(lanes);
}
