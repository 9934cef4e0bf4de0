// Device objects are constructed at their device's first use and destroyed at exit, and never on a
// device that is not used.
// COVERS: declare-target.constructor.lazy, declare-target.destructor
// REQUIRES: several-devices, llvm, host
// RUN: %build
// RUN: %run | FileCheck %s --implicit-check-not=structed
// CHECK: devices counted
// CHECK-NEXT: constructed on a device
// CHECK-NEXT: memory allocated
// CHECK-NEXT: region ran
// CHECK-NEXT: destructed on a device with 111
#include "check.h"

BEGIN_DECLARE_TARGET
struct Witness {
  int value = 11;
  Witness() {
    if (!omp_is_initial_device())
      printf("constructed on a device\n");
  }
  ~Witness() {
    if (!omp_is_initial_device())
      printf("destructed on a device with %d\n", value);
  }
};
Witness witness;
#pragma omp end declare target

int main() {
  EXPECT_TRUE(omp_get_num_devices() > 1);
  puts("devices counted");
  omp_set_default_device(1);
  omp_target_free(omp_target_alloc(8, 1), 1);
  puts("memory allocated");
  require_device();
#pragma omp target
  witness.value += 100;
  puts("region ran");
  return finish();
}
