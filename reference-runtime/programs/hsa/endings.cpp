// Each way to end gives its own message or status, and none hangs. A program may offload until its
// very end, even after the HSA runtime's static destructors, but not in the child of a fork.
// REQUIRES: hsa-runtime
// RUN: %build && %run valid | FileCheck %s --check-prefixes=CHECK,END --implicit-check-not=destr
// RUN: %run fork | FileCheck %s --check-prefixes=CHECK,END --implicit-check-not=destr
// RUN: %run exit | FileCheck %s --implicit-check-not=main --implicit-check-not=error
// RUN: %run-aborts trap | FileCheck %s --check-prefixes=CHECK,TRAP
// RUN: %run-aborts page | FileCheck %s --check-prefixes=CHECK,PAGE
// RUN: %run-aborts wild | FileCheck %s --check-prefixes=CHECK,WILD
// RUN: %run-aborts child | FileCheck %s --check-prefix=CHILD
// CHECK: in the region
// END: end of main
// END-NEXT: a static destructor offloads
// END-NEXT: destroyed on the device
// END-NEXT: a destructor function offloads
// TRAP: error: {{.*}}trapped{{.*}}HSA_STATUS_ERROR_EXCEPTION
// PAGE: error: {{.*}}the GPU had a memory fault: the page at 0x2000 is not mapped for it
// WILD: error: {{.*}}HSA_STATUS_ERROR_MEMORY_APERTURE_VIOLATION
// CHILD: error: {{.*}}the child of a fork cannot use the AMD GPUs that its parent has opened
#include "../Inputs/expect_device.h"

#include <sys/wait.h>
#include <unistd.h>

namespace {

#pragma omp begin declare target device_type(nohost)
[[gnu::destructor]] void on_the_device() {
  if (!omp_is_initial_device())
    puts("destroyed on the device");
}
#pragma omp end declare target

bool is_child = false;

void offload_late(const char* who) {
  if (is_child)
    return;
  void* memory = omp_target_alloc(32 << 20, omp_get_default_device());
  EXPECT(memory);
  expect_device();
  omp_target_free(memory, omp_get_default_device());
  printf("%s offloads\n", who);
}

const struct Late {
  ~Late() { offload_late("a static destructor"); }
} late;

[[gnu::destructor]] void later() {
  offload_late("a destructor function");
}

} // namespace

int main(int, char** argv) {
  expect_device();
  const char mode = argv[1][0];
#pragma omp target
  {
    puts("in the region");
    if (mode == 'e')
      exit(0);
    if (mode == 't')
      __builtin_trap();
    if (mode == 'p' || mode == 'w')
      *reinterpret_cast<volatile int*>(mode == 'p' ? 0x2468 : 0xDBDBDBDBDBDBDBD0) = 1;
  }

  if (mode == 'f' || mode == 'c') {
    fflush(stdout);
    is_child = fork() == 0;
    if (is_child && mode == 'c')
      expect_device();
    int status = 0;
    if (is_child || (wait(&status), status != 0))
      return status != 0;
  }
  puts("end of main");
}
