// For each list item, the trace says why it was or was not copied. Every line is checked, so each
// reason is also seen not to appear where it does not hold.
// REQUIRES: llvm
// RUN: %build -g -fopenmp-extensions
// RUN: env LIBOMPTARGET_INFO=32 %run 2>&1 | FileCheck %s --implicit-check-not=offcheck:
// RUN: %run 2>&1 | count 0
#include "../Inputs/expect.h"

#include <omp.h>

int global = 1;
#pragma omp declare target enter(global)

static void counted(void) {
  int a[4] = {1, 2, 3, 4}, unset = 0;
  // CHECK: offcheck: info: device 0: copied in 'a' (16 bytes at [[A:0x[0-9a-f]+]]), device address
  // CHECK-SAME: : it is new on the device (enter data at [[FILE:.*trace_reasons.c]]:
  // CHECK-SAME: [[#FIRST:@LINE+1]]:1)
#pragma omp target enter data map(to : a)

  // CHECK: offcheck: {{.*}} did not copy in 'a' (16 bytes at [[A]]){{.*}}: it is already present:
  // CHECK-SAME: reference count 2, mapped by enter data at [[FILE]]:[[#FIRST]]:1
  // CHECK-SAME: (target at [[FILE]]:[[#@LINE+3]]:1)
  // CHECK: offcheck: {{.*}} did not copy out 'a' {{.*}}: it stays present: reference count 1,
  // CHECK-SAME: (end of target at [[FILE]]:[[#@LINE+1]]:1)
#pragma omp target map(a)
  a[0] = 10;
  EXPECT(a[0] == 1);

  // CHECK: offcheck: {{.*}} copied in 'a[1:2]' (8 bytes {{.*}}: it has the 'always' modifier
  // CHECK: offcheck: {{.*}} copied out 'a[1:2]' (8 bytes {{.*}}: it has the 'always' modifier
#pragma omp target map(always, tofrom : a[1 : 2])
  a[1] = 20;
  EXPECT(a[1] == 20);

  // CHECK: offcheck: {{.*}} copied out 'a[0:1]' {{.*}}: an update asks for it (update at
#pragma omp target update from(a[0 : 1])
  EXPECT(a[0] == 10);

  // CHECK: offcheck: {{.*}} copied out 'a' {{.*}}: its reference count has reached zero (exit data
#pragma omp target exit data map(from : a)

  // CHECK: offcheck: {{.*}} did not copy in 'a' {{.*}}: it is not present on the device (update
  // CHECK: offcheck: {{.*}} did not copy out 'a' {{.*}}: it is not present on the device (exit
#pragma omp target update to(a)
#pragma omp target exit data map(from : a)

  // CHECK: offcheck: {{.*}} did not copy in 'unset' {{.*}}: its map type has no 'to'
  // CHECK: offcheck: {{.*}} did not copy out 'unset' {{.*}}: its map type has no 'from'
#pragma omp target map(alloc : unset)
  unset = 1;
  EXPECT(unset == 0);

  // CHECK: offcheck: {{.*}} copied in 'a[0:1]' {{.*}}: it is new
  // CHECK: offcheck: {{.*}} copied in 'a' (4 bytes at [[A]]){{.*}}: an update asks for it
  // CHECK: offcheck: {{.*}} did not copy in 'a' (12 bytes {{.*}}: it is not present on the device
  // CHECK: offcheck: {{.*}} did not copy out 'a[0:1]' {{.*}}: its map type is 'delete'
#pragma omp target enter data map(to : a[0 : 1])
#pragma omp target update to(a)
#pragma omp target exit data map(delete : a[0 : 1])
}

static void held(void) {
  int x = 1;
  // CHECK: offcheck: {{.*}} copied in 'x' {{.*}}: it is new
  // CHECK: offcheck: {{.*}} did not copy out 'x' {{.*}}: ompx_hold keeps it present:
  // CHECK-SAME: reference count 0, hold count 1, mapped by enter data at [[FILE]]:[[#@LINE+2]]:1
  // CHECK: offcheck: {{.*}} copied out 'x' {{.*}}: its reference count has reached zero
#pragma omp target data map(ompx_hold, tofrom : x)
  {
#pragma omp target exit data map(from : x)
  }
}

static void permanent(void) {
  // CHECK: offcheck: {{.*}} did not copy in 'global' {{.*}}: it is already present:
  // CHECK-SAME: it is a declare target variable, so its reference count is infinite
  // CHECK: offcheck: {{.*}} did not copy out 'global' {{.*}}: it stays present: it is a declare
#pragma omp target data map(global)
  global = 2;

  int y = 1;
  void* memory = omp_target_alloc(sizeof y, 0);
  // CHECK: offcheck: {{.*}} copied in 4 bytes at {{.*}}: a routine asks for it{{$}}
  omp_target_memcpy(memory, &y, sizeof y, 0, 0, 0, omp_get_initial_device());
  omp_target_associate_ptr(&y, memory, sizeof y, 0, 0);
  // CHECK: offcheck: {{.*}} did not copy in 'y' {{.*}}: omp_target_associate_ptr gave it storage
#pragma omp target enter data map(to : y)
  omp_target_disassociate_ptr(&y, 0);
  omp_target_free(memory, 0);
}

static void attached(void) {
  long values[2] = {1, 2}, pair[2] = {3, 4};
  struct {
    long* p;
    long n;
  } s = {values, 2};
  // CHECK: offcheck: {{.*}} copied in 's' (16 bytes {{.*}}: it is new on the device (enter
  // CHECK: offcheck: {{.*}} copied in 's.p[0:2]' (16 bytes {{.*}}: it is new on the device (enter
  // CHECK: offcheck: {{.*}} set the device's copy of the pointer at
#pragma omp target enter data map(to : s)
#pragma omp target enter data map(to : s.p[0 : 2])

  // CHECK: offcheck: {{.*}} copied out 's' (16 bytes {{.*}}: an update asks for it;
  // CHECK-SAME: 8 bytes of attached pointers are left alone
  // CHECK: offcheck: {{.*}} did not copy out 's.p' {{.*}}: it is an attached pointer
#pragma omp target update from(s)
#pragma omp target update from(s.p)
  EXPECT(s.p == values);

  // CHECK: offcheck: {{.*}} copied in 'pair' (16 bytes {{.*}}: it is firstprivate (target at
#pragma omp target firstprivate(pair)
  pair[0] = 0;
}

int main(void) {
  counted();
  held();
  permanent();
  attached();
}
