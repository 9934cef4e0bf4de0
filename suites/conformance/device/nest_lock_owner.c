// A nestable lock belongs to a task, so another task on the same thread cannot set it.
// COVERS: device.lock.nest.owner
#include "check.h"

int main(void) {
  int by_owner = 0, by_other = -1;
#pragma omp target map(by_owner, by_other)
  {
    omp_nest_lock_t lock;
    omp_init_nest_lock(&lock);
    omp_set_nest_lock(&lock);
#pragma omp task shared(lock, by_other) if (0)
    by_other = omp_test_nest_lock(&lock);
    by_owner = omp_test_nest_lock(&lock);
    omp_unset_nest_lock(&lock);
    omp_unset_nest_lock(&lock);
    omp_destroy_nest_lock(&lock);
  }
  EXPECT_EQ(by_other, 0);
  EXPECT_EQ(by_owner, 2);
  return finish();
}
