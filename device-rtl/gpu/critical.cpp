// The critical construct.
//
// In lockstep, only one lane of a warp may ask for the lock at a time. clang sees to that, with the
// calls in lane_turns.cpp. flang does not, so a program that links this file without that one gets
// one thread in each team, as one that uses locks does.
#include "common/export.h"
#include "gpu/output.h"
#include "gpu/spin_lock.h"

using namespace offcheck::device;

extern "C" const bool __offcheck_uses_critical = true;

OFFCHECK_DEVICE_FUNCTION void __kmpc_critical(const void*, int32_t, uint32_t* lock) {
  if (kLockstep && __builtin_popcountll(__gpu_lane_mask()) > 1)
    fail("lanes in lockstep would deadlock at this critical construct; on this GPU, Fortran cannot "
         "use one in a program whose C or C++ also does");
  spin_lock::acquire(lock);
}

OFFCHECK_DEVICE_FUNCTION void __kmpc_critical_with_hint(const void* location, int32_t thread,
                                                        uint32_t* lock, uint32_t) {
  __kmpc_critical(location, thread, lock);
}

OFFCHECK_DEVICE_FUNCTION void __kmpc_end_critical(const void*, int32_t, uint32_t* lock) {
  spin_lock::release(lock);
}
