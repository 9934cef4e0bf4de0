// Threads that make the first use of every device at the same time all get their own results.
// COVERS: async.threads.first-use
#include "check.h"

BEGIN_DECLARE_TARGET
int step = 100;
#pragma omp end declare target

int main(void) {
  int devices = omp_get_num_devices(), results[64];
  if (devices == 0)
    return puts("there is no device"), 1;
#pragma omp parallel for num_threads(8) schedule(static, 1)
  for (int i = 0; i < 64; i++) {
    int value = i + 1;
#pragma omp target device(i % devices) map(tofrom : value)
    value += omp_is_initial_device() ? 0 : step;
    results[i] = value;
  }
  for (int i = 0; i < 64; i++)
    EXPECT_EQ(results[i], i + 101);
  require_device();
  return finish();
}
