// Makes the initialisation of a function's static variable happen once. clang calls these only for
// NVIDIA GPUs, on which the lanes of a warp can wait for each other.
#include "common/export.h"
#include "gpu/spin_lock.h"

using namespace offcheck::device;

struct StaticGuard {
  uint32_t initialised; ///< The compiler's code tests its first byte before it calls.
  uint32_t lock;
};

/// Returns 1 to the one thread that is to initialise the variable, which then holds the lock.
OFFCHECK_LIBC_FUNCTION int __cxa_guard_acquire(StaticGuard* guard) {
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
