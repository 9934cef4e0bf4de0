// The constructor and destructor of a static object can map data and run regions.
// COVERS: image.static-constructor, image.static-destructor
// REQUIRES: separate-memory
// RUN: %build
// RUN: %run | FileCheck %s
// CHECK: in main: host 11, device 111
// CHECK: at exit: host 2111
#include "check.h"

struct Resident {
  int value = 11;
  Resident() {
#pragma omp target enter data map(to : value)
    add(100);
  }
  ~Resident() {
    add(2000);
#pragma omp target exit data map(from : value)
    printf("at exit: host %d\n", value);
  }
  void add(int amount) {
#pragma omp target map(tofrom : value)
    value += omp_is_initial_device() ? 0 : amount;
  }
};
static Resident resident;

int main() {
  require_device();
  printf("in main: host %d, device %d\n", resident.value, device_value(&resident.value));
  return finish();
}
