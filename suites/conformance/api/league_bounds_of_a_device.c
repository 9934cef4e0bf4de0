// From the host, a program can bound the leagues of one device, and read the bounds back.
// COVERS: api.device-num-teams, api.device-teams-thread-limit
// OPENMP: 6.0
// NEVER-PASSED: no bundled toolchain has these routines
#include "check.h"

int main(void) {
  const int device = require_device();
  int teams = 0, threads = 0;
  omp_set_device_num_teams(3, device);
  omp_set_device_teams_thread_limit(2, device);
  EXPECT_EQ(omp_get_device_num_teams(device), 3);
  EXPECT_EQ(omp_get_device_teams_thread_limit(device), 2);
#pragma omp target teams reduction(max : teams, threads)
#pragma omp parallel reduction(max : teams, threads)
  {
    teams = omp_get_num_teams();
    threads = omp_get_num_threads();
  }
  EXPECT_TRUE(teams >= 1 && teams <= 3);
  EXPECT_TRUE(threads >= 1 && threads <= 2);
  return finish();
}
