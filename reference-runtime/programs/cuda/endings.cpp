// A GPU that has faulted runs no more kernels, and neither does the child of a fork. Each way to
// end still gives its own message or status, and device destructors run only where they can.
// REQUIRES: cuda-driver
// RUN: %build && %run valid | FileCheck %s --check-prefixes=CHECK,END --implicit-check-not=destr
// RUN: %run fork | FileCheck %s --check-prefixes=CHECK,END --implicit-check-not=destr
// RUN: %run-aborts null | FileCheck %s --check-prefixes=CHECK,NULL --implicit-check-not=destr
// RUN: %run-aborts trap | FileCheck %s --check-prefixes=CHECK,TRAP --implicit-check-not=destr
// RUN: %run exit | FileCheck %s --implicit-check-not=destr --implicit-check-not=main
// RUN: %run-aborts child | FileCheck %s --check-prefix=CHILD
// CHECK: in the region
// END: end of main
// END-NEXT: destroyed on the device
// NULL: error: {{.*}}cuStreamSynchronize failed: CUDA_ERROR_ILLEGAL_ADDRESS (
// TRAP: error: {{.*}}failed: CUDA_ERROR_{{LAUNCH_FAILED|ILLEGAL_INSTRUCTION}} (
// CHILD: error: {{.*}}a process made by fork cannot use a GPU
#include "../Inputs/expect_device.h"

#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#pragma omp begin declare target
struct Resident {
  ~Resident() {
    if (!omp_is_initial_device())
      puts("destroyed on the device");
  }
} resident;
#pragma omp end declare target

int main(int, char** argv) {
  const auto is = [&](const char* how) { return strcmp(argv[1], how) == 0; };
  expect_device();
  if (is("fork") || is("child")) {
    if (fork() == 0) {
      if (is("child"))
        expect_device();
      return 0;
    }
    int status = 0;
    EXPECT(wait(&status) > 0 && status == 0);
  }

  const bool writes = is("null"), traps = is("trap"), exits = is("exit");
  int* nowhere = nullptr;
#pragma omp target is_device_ptr(nowhere)
  {
    puts("in the region");
    if (writes)
      *nowhere = 1;
    if (traps)
      __builtin_trap();
    if (exits)
      exit(0);
  }
  puts("end of main");
}
