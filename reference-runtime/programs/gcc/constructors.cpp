// The program is loaded again on each device, but its constructors and destructors run once. A
// static object of a device function ends with its device's data.
// REQUIRES: gcc
// RUN: %compile -shared -fPIC -DLIBRARY %s -o %t.so
// RUN: %build %t.so && %run | FileCheck %s --implicit-check-not={{.}} --match-full-lines
// CHECK: library: constructed
// CHECK: program: constructed
// CHECK: device 0: constructed
// CHECK: device 1: constructed
// CHECK: device 0: destroyed
// CHECK: paused
// CHECK: device 0: constructed
// CHECK: device 0: destroyed
// CHECK: device 1: destroyed
// CHECK: program: destroyed
// CHECK: library: destroyed
#include <cstdio>
#include <initializer_list>
#include <omp.h>

#ifdef LIBRARY
__attribute__((constructor)) static void start() {
  puts("library: constructed");
}
__attribute__((destructor)) static void end() {
  puts("library: destroyed");
}

static void use_local() {
  static struct Local {
    Local() { printf("device %d: constructed\n", omp_get_device_num()); }
    ~Local() { printf("device %d: destroyed\n", omp_get_device_num()); }
  } local;
}

void use_device(int device) {
#pragma omp target device(device)
  use_local();
}
#else
void use_device(int device);

static struct Global {
  Global() { puts("program: constructed"); }
  ~Global() { puts("program: destroyed"); }
} global;

int main() {
  for (const int device : {0, 1, 0}) {
#pragma omp target device(device)
    {
    }
    use_device(device);
  }
  omp_pause_resource(omp_pause_hard, 0);
  puts("paused");
  use_device(0);
}
#endif
