// OFFCHECK_REPORT_LEAKS lists what is still mapped or allocated at exit, and changes no status.
// REQUIRES: llvm
// RUN: %build -g && env OFFCHECK_REPORT_LEAKS=1 %run 2>&1 | count 0
// RUN: %run leak 2>&1 | count 0
// RUN: env OFFCHECK_REPORT_LEAKS=1 %run leak 2>&1 | FileCheck %s --implicit-check-not=leak:
// RUN: env OFFCHECK_REPORT_LEAKS=1 %run pause 2>&1 | count 0
#include "Inputs/modes.h"

int global = 3;
#pragma omp declare target(global)

static void* late;
static int values[100], associated;

__attribute__((destructor)) static void free_late(void) {
  if (late)
    omp_target_free(late, 0);
}

int main(int argc, char** argv) {
  expect_device();
  late = MODE("pause") ? NULL : omp_target_alloc(1000, 0);
  // CHECK: offcheck: warning: leak: 'values[10:50]' (200 bytes at 0x{{.*}}) is still mapped on device 0
  // CHECK-NEXT: declared at {{.*}}leaks.c:13
  // CHECK-NEXT: mapped at {{.*}}leaks.c:[[#@LINE+2]]:1:
  // CHECK-NEXT: #0 main ({{.*}}leaks.c:[[#@LINE+1]])
#pragma omp target enter data map(to : values[10 : 50])

  void* pieces[3];
  // CHECK-NEXT: leak: an allocation of 16 bytes at {{.*}} is still allocated on device 0, with 2 more from the same place; 48 bytes in all
  // CHECK-NEXT: allocated by omp_target_alloc:
  // CHECK-NEXT: #0 main ({{.*}}leaks.c:[[#@LINE+3]])
#pragma nounroll
  for (int index = 0; index < 3; ++index)
    pieces[index] = omp_target_alloc(16, 0);
  // CHECK-NEXT: leak: an allocation of 8 bytes at {{.*}} on the initial device, in shared memory
  void* shared = llvm_omp_target_alloc_shared(8, omp_get_initial_device());
  // CHECK: leak: an association of 4 bytes at {{.*}} is still associated on device 0
  EXPECT(omp_target_associate_ptr(&associated, pieces[0], sizeof associated, 0, 0) == 0);
  if (MODE("leak"))
    return 0;

  EXPECT(omp_target_disassociate_ptr(&associated, 0) == 0);
  llvm_omp_target_free_shared(shared, omp_get_initial_device());
  for (int index = 0; index < 3; ++index)
    omp_target_free(pieces[index], 0);
  if (MODE("pause"))
    return omp_pause_resource(omp_pause_hard, 0);
#pragma omp target exit data map(release : values[10 : 50])
}
