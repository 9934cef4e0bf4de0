// A section that runs past its block of the host's heap is an error on every device. Each mode asks
// for one element more than the valid run.
// RUN: %build -g && env OFFCHECK_CHECK=1 %run valid 2>&1 | FileCheck %s --check-prefix=CHECK-VALID
// RUN: env OFFCHECK_CHECK=1 %run-aborts malloc | FileCheck %s --check-prefix=CHECK-MALLOC
// RUN: env OFFCHECK_CHECK=1 %run-aborts new | FileCheck %s --check-prefix=CHECK-NEW
// RUN: env OFFCHECK_CHECK=1 %run-aborts before | FileCheck %s --check-prefix=CHECK-BEFORE
// RUN: env OFFCHECK_CHECK=1 %run-aborts realloc | FileCheck %s --check-prefix=CHECK-REALLOC
// RUN: env OFFCHECK_CHECK=1 %run-aborts aligned | FileCheck %s --check-prefix=CHECK-ALIGNED
// RUN: env OFFCHECK_CHECK=1 %run-aborts routine | FileCheck %s --check-prefix=CHECK-ROUTINE
// CHECK-VALID-NOT: {{error|warning|does not see}}
// CHECK-VALID: done
#include "../Inputs/mode.h"

#include <omp.h>

static void map(const char* bytes, long first, long count) {
  // CHECK-MALLOC: error: {{.*}}host_heap.cpp:[[#@LINE+3]]:1: section outside its host allocation on device 0:
  // CHECK-MALLOC-SAME: 'bytes[first:count]' (11 bytes at {{.*}}) runs 1 bytes past the end of a heap block of 13 bytes
  // CHECK-MALLOC: hint: check its bounds against the allocation
#pragma omp target map(alloc : bytes[first : count])
  ;
}

int main(int argc, char** argv) {
  mode = argv[1];
  map(nullptr, 0, 0);

  char* block = static_cast<char*>(malloc(13));
  map(block, 3, 10 + is("malloc"));
  // Both a block that was just allocated and an old one are known.
  for (int count = 0; count < 200; count++)
    map(static_cast<char*>(malloc(count)), 0, count);
  // CHECK-BEFORE: starts 1 bytes before a heap block of 13 bytes
  map(block, -is("before"), 13);

  auto* numbers = new double[5]();
  // CHECK-NEW: runs 8 bytes past the end of a heap block of 40 bytes
  map(reinterpret_cast<char*>(numbers), 0, 8L * (5 + is("new")));

  void* on_device = omp_target_alloc(64, 0);
  // CHECK-ROUTINE: copy outside its host allocation {{.*}} runs 1 bytes past the end of a heap block of 40 bytes
  // CHECK-ROUTINE: main ({{.*}}host_heap.cpp:[[#@LINE+1]])
  omp_target_memcpy(on_device, numbers, 40 + is("routine"), 0, 0, 0, omp_get_initial_device());
  delete[] numbers;

  block = static_cast<char*>(realloc(block, 5000));
  map(block, 0, 5000);
  block = static_cast<char*>(realloc(block, 7));
  // CHECK-REALLOC: runs 1 bytes past the end of a heap block of 7 bytes
  map(block, 0, 7 + is("realloc"));
  free(block);

  void* aligned = nullptr;
  EXPECT(posix_memalign(&aligned, 256, 100) == 0);
  // CHECK-ALIGNED: runs 1 bytes past the end of a heap block of 100 bytes
  map(static_cast<char*>(aligned), 0, 100 + is("aligned"));
  free(aligned);
  puts("done");
}
