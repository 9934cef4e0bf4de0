// Each device has its own copy of a declare target variable and of a device function's static.
// COVERS: declare-target.per-device
// REQUIRES: separate-memory, several-devices
#include "check.h"

BEGIN_DECLARE_TARGET
int total = 11;
static int next_ticket(void) {
  static int ticket = 50;
  return ++ticket;
}
#pragma omp end declare target

int main(void) {
  require_device();
  int devices = omp_get_num_devices();
  for (int d = 0; d < devices; d++) {
#pragma omp target device(d)
    total += 100 * (d + 1) + next_ticket();
  }
  EXPECT_EQ(total, 11);
  for (int d = 0; d < devices; d++) {
#pragma omp target update from(total) device(d)
    EXPECT_EQ(total, 11 + 100 * (d + 1) + 51);
  }
  return finish();
}
