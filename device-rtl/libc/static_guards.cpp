// Makes the initialisation of a function's static variable happen once.
#include "common/export.h"
#include "gpu/output.h"
#include "gpu/spin_lock.h"

using namespace offcheck::device;

struct StaticGuard {
  uint32_t initialised; ///< The compiler's code tests its first byte before it calls.
  uint32_t lock;
};

/// Returns 1 to the one thread that is to initialise the variable, which then holds the lock.
OFFCHECK_LIBC_FUNCTION int __cxa_guard_acquire(StaticGuard* guard) {
  // In lockstep, the lanes that waited would hold up the one that initialises for ever.
  if (kLockstep && __builtin_popcountll(__gpu_lane_mask()) > 1)
    fail("several lanes of a wave need a local static variable that is not yet initialised; call "
         "its function from one thread first");
  spin_lock::acquire(&guard->lock);
  if (!atomic::load<Scope::Device>(&guard->initialised))
    return 1;
  spin_lock::release(&guard->lock);
  return 0;
}

OFFCHECK_LIBC_FUNCTION void __cxa_guard_release(StaticGuard* guard) {
  fence<Scope::Device>();
  atomic::store<Scope::Device>(&guard->initialised, 1U);
  spin_lock::release(&guard->lock);
}
