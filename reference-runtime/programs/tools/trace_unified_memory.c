// Under unified shared memory the trace gives that as the reason, unless `close` makes a copy.
// REQUIRES: llvm && host
// RUN: %build -g
// RUN: env LIBOMPTARGET_INFO=32 %run 2>&1 | FileCheck %s --implicit-check-not=offcheck:
#pragma omp requires unified_shared_memory

int main(void) {
  int x = 1;
  // CHECK: offcheck: {{.*}} did not copy in 'x' {{.*}}: under unified shared memory the device uses
  // CHECK: offcheck: {{.*}} did not copy out 'x' {{.*}}: under unified shared memory
#pragma omp target map(x)
  x++;
  // CHECK: offcheck: {{.*}} copied in 'x' {{.*}}: it is new on the device
  // CHECK: offcheck: {{.*}} copied out 'x' {{.*}}: its reference count has reached zero
#pragma omp target map(close, tofrom : x)
  x++;
  return x != 3;
}
