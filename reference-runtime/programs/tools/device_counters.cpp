// Instrumented device code gives exact counts, added up over threads, devices and libraries, and
// clang then optimises with them. LLVM cannot write such code for a real NVIDIA GPU.
// REQUIRES: llvm-22 && !cuda-driver
// DEFINE: %{library} = %S/Inputs/counted_library.cpp
// DEFINE: %{show} = llvm-profdata-22 show --counts

// RUN: %compile -Xarch_device -fprofile-instr-generate -shared -fPIC %{library} -o %t.so
// RUN: %build -Xarch_device -fprofile-instr-generate %t.so
// RUN: env LLVM_PROFILE_FILE=%t.folder/counts.profraw %run
// RUN: env LLVM_PROFILE_FILE=%t.folder/counts.profraw %run
// RUN: llvm-profdata-22 merge %t.folder/*.counts.profraw -o %t.profdata
// RUN: %{show} %t.profdata --function quarter | FileCheck %s --check-prefix QUARTER
// RUN: %{show} %t.profdata --function in_both | FileCheck %s --check-prefix BOTH
// QUARTER: Function count: 200000
// QUARTER: Block counts: [50000]
// BOTH: Function count: 1010
// BOTH: Block counts: [202]

// RUN: env LLVM_PROFILE_FILE=%s/counts %run 2>&1 | FileCheck %s --check-prefix UNWRITABLE
// UNWRITABLE: warning: device 0: the profile counters of an image are lost: cannot write

// The name that the compiler chooses has %m in it, so a second run adds to the first.
// RUN: %build -fprofile-generate=%t.ir %{library}
// RUN: %run && %run
// RUN: llvm-profdata-22 merge %t.ir/*.default_*.profraw -o %t.profdata
// RUN: %{show} %t.profdata --function quarter | FileCheck %s --check-prefix IR
// IR: Block counts: [{{300000, 100000|100000, 300000|400000, [13]00000}}]
// RUN: %compile -Xarch_device -fprofile-use=%t.profdata -Werror --offload-device-only \
// RUN:   -S -emit-llvm %s -o %t.ll
// RUN: FileCheck %s --check-prefix USED < %t.ll
// RUN: %build -Xarch_device -fprofile-use=%t.profdata %{library} && %run
// USED: "function_entry_count", i64 400000}
#include "../Inputs/expect.h"
#include "Inputs/counted.h"

#include <omp.h>

extern "C" [[gnu::noinline]] int quarter(int i, volatile int* seen) {
  if (i % 4 == 0)
    *seen = i;
  return 1;
}

int main() {
  constexpr int kCount = 100000;
  for (int pass = 0; pass < 2; pass++) {
    int sum = 0;
#pragma omp target teams distribute parallel for num_teams(16) reduction(+ : sum)                  \
    device(pass % omp_get_num_devices())
    for (int i = 0; i < kCount; i++) {
      // A call through a pointer is a site for value profiling.
      int (*volatile function)(int, volatile int*) = quarter;
      int seen = 0;
      sum += function(i, &seen);
    }
    EXPECT(sum == kCount);
  }

  long sum = run_library(1000);
#pragma omp target map(sum)
  for (int i = 0; i < 10; i++)
    sum += in_both(i);
  EXPECT(sum == 20709);
}
