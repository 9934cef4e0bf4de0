// OpenMP's lock routines.
//
// No routine can give a lock to one lane and keep its neighbours waiting if they run in lockstep:
// they all leave the call together. On such a GPU, a program that links this file gets one thread
// in each team, so that those who compete for a lock are in different warps.
#include "common/export.h"
#include "gpu/spin_lock.h"
#include "gpu/state.h"

using namespace offcheck::device;

extern "C" const bool __offcheck_uses_locks = true;

namespace {

struct Lock {
  uint32_t owner;
  uint32_t depth : 20;
  uint32_t task : 12; ///< Which of the owner's tasks.
};
static_assert(sizeof(Lock) == sizeof(void*));

uint32_t this_thread() {
  return __gpu_block_id_x() * block_threads() + thread_in_block() + 1;
}

// The unfinished tasks of a thread lie one inside the other, so their depths tell them apart.
uint32_t this_task() {
  uint32_t depth = 0;
  for (const Task* task = &current_task(); task; task = task->parent)
    ++depth;
  return depth % (1 << 12);
}

bool is_mine(Lock* lock) {
  return atomic::load<Scope::Device>(&lock->owner) == this_thread() && lock->task == this_task();
}

// Without the fence, LLVM 22 deletes the call for a lock in shared memory.
void initialise(Lock* lock) {
  *lock = {};
  fence<Scope::Device>();
}

} // namespace

#define OFFCHECK_LOCK_LIFETIME(kind)                                                               \
  OFFCHECK_DEVICE_FUNCTION void omp_init_##kind(Lock* lock) {                                      \
    initialise(lock);                                                                              \
  }                                                                                                \
  OFFCHECK_DEVICE_FUNCTION void omp_init_##kind##_with_hint(Lock* lock, int) {                     \
    initialise(lock);                                                                              \
  }                                                                                                \
  OFFCHECK_DEVICE_FUNCTION void omp_destroy_##kind(Lock*) {}
OFFCHECK_LOCK_LIFETIME(lock)
OFFCHECK_LOCK_LIFETIME(nest_lock)

OFFCHECK_DEVICE_FUNCTION void omp_set_lock(Lock* lock) {
  spin_lock::acquire(&lock->owner);
}
OFFCHECK_DEVICE_FUNCTION int omp_test_lock(Lock* lock) {
  return spin_lock::try_acquire(&lock->owner);
}
OFFCHECK_DEVICE_FUNCTION void omp_unset_lock(Lock* lock) {
  spin_lock::release(&lock->owner);
}

OFFCHECK_DEVICE_FUNCTION void omp_set_nest_lock(Lock* lock) {
  if (!is_mine(lock))
    spin_lock::acquire(&lock->owner, this_thread());
  lock->task = this_task();
  ++lock->depth;
}
OFFCHECK_DEVICE_FUNCTION int omp_test_nest_lock(Lock* lock) {
  if (!is_mine(lock) && !spin_lock::try_acquire(&lock->owner, this_thread()))
    return 0;
  lock->task = this_task();
  return static_cast<int>(++lock->depth);
}
OFFCHECK_DEVICE_FUNCTION void omp_unset_nest_lock(Lock* lock) {
  lock->depth -= 1U;
  if (lock->depth == 0)
    spin_lock::release(&lock->owner);
}
