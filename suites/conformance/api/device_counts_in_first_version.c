// There is a device, the host is the initial device also within target data, and a device has a
// processor.
// COVERS: api.num-devices, api.is-initial-device.host, api.is-initial-device.workers, api.num-procs
// COVERS: api.is-initial-device.tasks, api.is-initial-device.pointer
#include "check.h"

int main(void) {
  EXPECT_TRUE(omp_get_num_devices() >= 1);
  EXPECT_TRUE(omp_is_initial_device());
  int processors = 0, on_host = 0;
#pragma omp target data map(tofrom : processors)
  {
    EXPECT_TRUE(omp_is_initial_device());
#pragma omp target map(tofrom : processors, on_host)
    {
      int (*volatile ask)(void) = omp_is_initial_device;
      processors = omp_get_num_procs();
#pragma omp parallel num_threads(3) reduction(+ : on_host)
      {
        int in_task = 1;
#pragma omp task shared(in_task)
        in_task = omp_is_initial_device();
#pragma omp taskwait
        on_host += in_task + ask();
      }
    }
  }
  EXPECT_TRUE(processors >= 1);
  EXPECT_EQ(on_host, 0);
  return finish();
}
