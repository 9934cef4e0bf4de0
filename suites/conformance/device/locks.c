// A lock has one owner at a time, and the owner of a nestable lock may set it again.
// COVERS: device.lock, device.lock.nest
#include "check.h"

int main(void) {
  int threads = 0, plain = 0, nested = 0, wrong_depths = 0, taken = 0, free_again = 0;
#pragma omp target map(threads, plain, nested, wrong_depths, taken, free_again)
  {
    omp_lock_t lock;
    omp_nest_lock_t nest;
    omp_init_lock(&lock);
    omp_init_nest_lock(&nest);
#pragma omp parallel num_threads(40)
    {
      omp_set_lock(&lock);
      plain += 3;
      threads = omp_get_num_threads();
      omp_unset_lock(&lock);

      omp_set_nest_lock(&nest);
      omp_set_nest_lock(&nest);
      wrong_depths += omp_test_nest_lock(&nest) != 3;
      omp_unset_nest_lock(&nest);
      omp_unset_nest_lock(&nest);
      nested += 5;
      omp_unset_nest_lock(&nest);

#pragma omp barrier
      const int is_mine = omp_test_lock(&lock) != 0;
#pragma omp atomic
      taken += is_mine;
#pragma omp barrier
      if (is_mine)
        omp_unset_lock(&lock);
    }
    free_again = omp_test_nest_lock(&nest);
    omp_unset_nest_lock(&nest);
    omp_destroy_lock(&lock);
    omp_destroy_nest_lock(&nest);
  }
  EXPECT_TRUE(threads >= 1);
  EXPECT_EQ(plain, 3 * threads);
  EXPECT_EQ(nested, 5 * threads);
  EXPECT_EQ(wrong_depths, 0);
  EXPECT_EQ(taken, 1);
  EXPECT_EQ(free_again, 1);
  return finish();
}
