// Using device memory that nothing was copied or written to is an error. Each mode leaves out one
// step of the valid run.
// REQUIRES: virtual
// RUN: %build -g && env OFFCHECK_CHECK=1 %run valid 2>&1 | count 0
// RUN: %run arithmetic 2>&1 | count 0
// RUN: env OFFCHECK_CHECK=1 %run-aborts arithmetic | FileCheck %s --check-prefix=CHECK-ARITHMETIC
// RUN: env OFFCHECK_CHECK=1 %run-aborts doubled | FileCheck %s --check-prefix=CHECK-DOUBLED
// RUN: env OFFCHECK_CHECK=1 %run-aborts branch | FileCheck %s --check-prefix=CHECK-BRANCH
// RUN: env OFFCHECK_CHECK=1 %run-aborts reduction | FileCheck %s --check-prefix=CHECK-REDUCTION
// RUN: env OFFCHECK_CHECK=1 %run-aborts copy | FileCheck %s --check-prefix=CHECK-COPY
// RUN: env OFFCHECK_CHECK=1 %run-aborts element | FileCheck %s --check-prefix=CHECK-ELEMENT
// RUN: env OFFCHECK_CHECK=1 %run block 2>&1 | FileCheck %s --check-prefix=CHECK-BLOCK
// RUN: env OFFCHECK_CHECK=1 %run-aborts member | FileCheck %s --check-prefix=CHECK-MEMBER
// RUN: env OFFCHECK_CHECK=1 %run-aborts routine | FileCheck %s --check-prefix=CHECK-ROUTINE
// RUN: env OFFCHECK_CHECK=1 %run-aborts heap | FileCheck %s --check-prefix=CHECK-HEAP
// RUN: env OFFCHECK_CHECK=1 %run-aborts nowait | FileCheck %s --check-prefix=CHECK-NOWAIT
// RUN: %build -g -O0 && env OFFCHECK_CHECK=1 %run valid 2>&1 | count 0
// RUN: env OFFCHECK_CHECK=1 %run-aborts arithmetic | FileCheck %s --check-prefix=CHECK-ARITHMETIC
// RUN: env OFFCHECK_CHECK=1 %run-aborts branch | FileCheck %s --check-prefix=CHECK-BRANCH
// RUN: env OFFCHECK_CHECK=1 %run-aborts member | FileCheck %s --check-prefix=CHECK-MEMBER
#include "../Inputs/expect_device.h"
#include "../Inputs/mode.h"

#include <math.h>

#pragma clang diagnostic ignored "-Wuninitialized"

enum { N = 8 };

static void arithmetic(int copied) {
  float in[N] = {1, 2, 3, 4, 5, 6, 7, 8}, out[N];
  // CHECK-ARITHMETIC: error: {{.*}}unwritten.c:[[#@LINE+9]]:1: use of unwritten data in kernel arithmetic, line [[#@LINE+9]] {{.*}} on device 0:
  // CHECK-ARITHMETIC-SAME: block 1, thread 3 read 4 bytes at {{.*}}unwritten.c:[[#@LINE+10]])
  // CHECK-ARITHMETIC: is at offset 28 of 'in' (32 bytes
  // CHECK-ARITHMETIC-NEXT: declared at {{.*}}unwritten.c:[[#@LINE-4]]
  // CHECK-ARITHMETIC-NEXT: mapped at {{.*}}unwritten.c:[[#@LINE+2]]:1
  // CHECK-ARITHMETIC-NEXT: hint: map it with `to` or `tofrom`
#pragma omp target data map(alloc : in)
  {
#pragma omp target update to(in[0 : copied])
#pragma omp target teams distribute parallel for num_teams(2) thread_limit(4) map(from : out)
    for (int i = 0; i < N; i++) {
      const float value = in[i];
      out[i] = value + 1;
    }
  }
}

static void scalars(void) {
  int doubled = 3, flag = 1, sum = 0, source = 4, seen = 0;
#pragma omp target enter data map(alloc : doubled, flag, sum, source)
#pragma omp target update to(doubled) if (!is("doubled"))
#pragma omp target update to(flag) if (!is("branch"))
#pragma omp target update to(sum) if (!is("reduction"))
#pragma omp target update to(source) if (!is("copy"))
#pragma omp target map(doubled, flag, seen)
  {
    // CHECK-DOUBLED: use of unwritten data {{.*}}unwritten.c:[[#@LINE+2]])
    // CHECK-DOUBLED: of 'doubled'
    doubled *= 2;
    // CHECK-BRANCH: use of unwritten data {{.*}}unwritten.c:[[#@LINE+2]])
    // CHECK-BRANCH: of 'flag'
    if (flag & 1)
      seen = 9;
  }
  // CHECK-REDUCTION: use of unwritten data
  // CHECK-REDUCTION: of 'sum'
#pragma omp target teams distribute parallel for reduction(+ : sum)
  for (int i = 0; i < N; i++)
    sum += i;
#pragma omp target map(source, seen)
  // CHECK-COPY: error: {{.*}} copy of unwritten data {{.*}} copied 4 bytes {{.*}}unwritten.c:[[#@LINE+2]])
  // CHECK-COPY: of 'source'
  seen = source;
#pragma omp target exit data map(from : doubled, flag, sum, source)
  EXPECT(doubled == 6 && sum == 28 && seen == 4);
}

static void copies(int count, int last) {
  int squares[N], others[N] = {0}, copy[N], seen = 0;
#pragma omp target map(from : squares) map(seen)
  {
    for (int i = 0; i < count; i++)
      squares[i] = i * i;
    // CHECK-ELEMENT: error: {{.*}} copy of unwritten data {{.*}}unwritten.c:[[#@LINE+2]])
    // CHECK-ELEMENT: is at offset 28 of 'squares'
    seen = squares[last];
  }
  EXPECT(seen == 49);
#pragma omp target data map(alloc : others)
  {
#pragma omp target update to(others) if (!is("block"))
#pragma omp target map(from : copy)
    // CHECK-BLOCK: warning: {{.*}} copy of unwritten data {{.*}} copied 32 bytes
    // CHECK-BLOCK: of 'others'
    memcpy(copy, others, sizeof copy);
  }
}

struct Padded {
  char tag;
  double unset;
};
struct Small {
  short tag, unset;
  char last;
};
struct Bits {
  unsigned low : 3, high : 13, unset : 16;
};

// Padding and members with no value are copied, twice and back to the host, and stay without one.
static void structs(int uses_member) {
  struct Padded padded[3];
  struct Small small[2];
  struct Bits bits;
  int seen = 0;
#pragma omp target data map(from : padded, small, bits)
  {
#pragma omp target
    {
      padded[0].tag = 'p';
      small[0].tag = small[0].last = 's';
      bits.low = 2;
    }
#pragma omp target
    {
      padded[1] = padded[0];
      struct Small local = small[0];
      local.tag++;
      small[1] = local;
      bits.high = 7;
      bits.low++;
    }
#pragma omp target map(seen)
    {
      padded[2] = padded[1];
      seen = padded[1].tag + small[1].tag + bits.high;
      // CHECK-MEMBER: use of unwritten data {{.*}}unwritten.c:[[#@LINE+3]])
      // CHECK-MEMBER: is at offset 24 of 'padded'
      if (uses_member)
        seen += (int)padded[1].unset;
    }
  }
  EXPECT(seen == 'p' + 't' + 7 && padded[2].tag == 'p' && bits.low == 3);
}

// The optimiser loads `total` and `best` at once, and computes with them before it chooses.
static void conditions(int is_first, int count) {
  int total, best, exponent;
  double values[N] = {1, 8, 3};
#pragma omp target map(from : total, best, exponent) map(to : values)
  {
    total = is_first ? 5 : total + 5;
    for (int i = 0; i < count; i++)
      if (values[i] > 100)
        best = i;
    frexp(values[1], &exponent);
    total += exponent;
  }
  EXPECT(total == 9);
}

static void routines(void) {
  const int host = omp_get_initial_device(), values[2] = {3, 4};
  int *first = omp_target_alloc(16, 1), *second = omp_target_alloc(16, 0), named[4], seen = 0;
  omp_target_memcpy(first, values, sizeof values, 0, 0, 1, host);
  omp_target_memset(first + 2, 0, is("routine") ? 7 : 8, 1);
  omp_target_memcpy(second, first, 16, 0, 0, 0, 1);
  omp_target_associate_ptr(named, second, sizeof named, 0, 0);
#pragma omp target map(seen)
  // CHECK-ROUTINE: use of unwritten data
  // CHECK-ROUTINE: is at offset 12 of an allocation of 16 bytes
  // CHECK-ROUTINE: hint: fill it first
  seen = named[0] + named[1] + named[2] + named[3];
  EXPECT(seen == 7);
  omp_target_disassociate_ptr(named, 0);
}

static void heap(int count, int written) {
  int seen = 0;
#pragma omp target map(seen)
  {
    volatile int* block = malloc(count * sizeof(int));
    for (int i = 0; i < written; i++)
      block[i] = i;
    // CHECK-HEAP: use of unwritten data {{.*}}unwritten.c:[[#@LINE+2]])
    // CHECK-HEAP: hint: write it before it is used
    seen = block[N - 1] + 1;
    free((void*)block);
  }
  EXPECT(seen == N);
}

static void tasks(int written) {
  int rows[N][N];
#pragma omp target data map(from : rows)
  {
    for (int row = 0; row < N; row++) {
#pragma omp target nowait depend(out : rows[row]) device(0)
      if (row < written)
        rows[row][0] = row;
#pragma omp target nowait depend(inout : rows[row]) device(0)
      // CHECK-NOWAIT: use of unwritten data in kernel tasks, line [[#@LINE-1]]
      // CHECK-NOWAIT: is at offset 224 of 'rows'
      rows[row][1] = rows[row][0] + 1;
    }
#pragma omp taskwait
  }
  EXPECT(rows[N - 1][1] == N);
}

int main(int argc, char** argv) {
  mode = argv[1];
  expect_device();
  arithmetic(N - is("arithmetic"));
  scalars();
  copies(N - is("element"), N + 1 - argc);
  structs(is("member"));
  conditions(argc == 2, argc + 1);
  routines();
  heap(N, N - is("heap"));
  tasks(N - is("nowait"));
}
