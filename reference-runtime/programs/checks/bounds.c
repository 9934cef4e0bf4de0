// With no setting, a virtual GPU catches an access one byte outside what was mapped or allocated,
// and an access to what has been given back. Each mode goes one step further than the valid run.
// REQUIRES: virtual
// RUN: %build -g && %run valid 2>&1 | count 0
// RUN: %run-aborts after | FileCheck %s --check-prefix=CHECK-AFTER
// RUN: %run-aborts before | FileCheck %s --check-prefix=CHECK-BEFORE
// RUN: %run-aborts across | FileCheck %s --check-prefix=CHECK-ACROSS
// RUN: %run-aborts large | FileCheck %s --check-prefix=CHECK-LARGE
// RUN: %run-aborts private | FileCheck %s --check-prefix=CHECK-PRIVATE
// RUN: %run-aborts memcpy | FileCheck %s --check-prefix=CHECK-MEMCPY
// RUN: %run-aborts memset | FileCheck %s --check-prefix=CHECK-MEMSET
// RUN: %run-aborts atomic | FileCheck %s --check-prefix=CHECK-ATOMIC
// RUN: %run-aborts member | FileCheck %s --check-prefix=CHECK-MEMBER
// RUN: %run-aborts global | FileCheck %s --check-prefix=CHECK-GLOBAL
// RUN: %run-aborts local | FileCheck %s --check-prefix=CHECK-LOCAL
// RUN: %run-aborts unmapped | FileCheck %s --check-prefix=CHECK-UNMAPPED
// RUN: %run-aborts freed | FileCheck %s --check-prefix=CHECK-FREED
// RUN: %run-aborts heap-after | FileCheck %s --check-prefix=CHECK-HEAP-AFTER
// RUN: %run-aborts heap-before | FileCheck %s --check-prefix=CHECK-HEAP-BEFORE
// RUN: %run-aborts heap-freed | FileCheck %s --check-prefix=CHECK-HEAP-FREED
// RUN: %run-aborts heap-twice | FileCheck %s --check-prefix=CHECK-HEAP-TWICE
// RUN: %build -g -O0 && %run valid 2>&1 | count 0
// RUN: %run-aborts after | FileCheck %s --check-prefix=CHECK-AFTER
// RUN: %run-aborts member | FileCheck %s --check-prefix=CHECK-MEMBER
// RUN: %run-aborts heap-after | FileCheck %s --check-prefix=CHECK-HEAP-AFTER
#include "../Inputs/expect_device.h"
#include "../Inputs/mode.h"

#pragma omp begin declare target
int table[5] = {1, 2, 3, 4, 5};
#pragma omp end declare target

static void section(int first, int last, int word) {
  char text[32] = "abcdefghijklmnopqrstuvwxyz";
#pragma omp target map(text[3 : 13])
  {
    // CHECK-AFTER: error: {{.*}}out of bounds in kernel section, {{.*}}: block 0, thread {{[0-9]+}} wrote 1 bytes {{.*}}bounds.c:[[#@LINE+3]])
    // CHECK-AFTER-NEXT: is 0 bytes past the end of 'text[3:13]' (13 bytes
    // CHECK-AFTER: mapped at {{.*}}bounds.c:[[#@LINE-4]]:
    text[last] = 'P';
    // CHECK-BEFORE: out of bounds {{.*}} read 1 bytes {{.*}}bounds.c:[[#@LINE+2]])
    // CHECK-BEFORE-NEXT: is 1 byte before the start of 'text[3:13]'
    text[4] = text[first];
    // CHECK-ACROSS: out of bounds {{.*}} wrote 4 bytes
    // CHECK-ACROSS-NEXT: reach 1 byte past the end of 'text[3:13]'
    memcpy(&text[word], "WXYZ", 4);
  }
  EXPECT(strcmp(text, "abcddfghijklWXYZqrstuvwxyz") == 0);
}

static void large(long last) {
  enum { COUNT = 100000 };
  static double values[COUNT + 1];
#pragma omp target map(values[0 : COUNT])
  // CHECK-LARGE: is 0 bytes past the end of 'values[0:COUNT]' (800000 bytes
  values[last] = values[COUNT / 2] + 1;
  EXPECT(values[COUNT - 1] == 1);
}

static void private_copy(int last) {
  int values[3] = {7, 8, 9}, seen = 0;
#pragma omp target firstprivate(values) map(seen)
  // clang makes the kernel copy it once more, to its stack.
  // CHECK-PRIVATE: 0 bytes past the end of a local variable (12 bytes), {{.*}}bounds.c:[[#@LINE+1]])
  seen = values[last];
  EXPECT(seen == 9);
}

static void allocation(size_t copied, size_t filled, int last) {
  char from[64] = "source";
  int* memory = omp_target_alloc(40, 0);
#pragma omp target is_device_ptr(memory) map(to : from)
  {
    // CHECK-MEMCPY: the 41 bytes at {{.*}} reach 1 byte past the end of an allocation of 40 bytes
    memcpy(memory, from, copied);
    // CHECK-MEMSET: the 31 bytes at {{.*}} reach 1 byte past the end of an allocation of 40 bytes
    memset((char*)memory + 10, 0, filled);
    // CHECK-ATOMIC: out of bounds {{.*}} wrote 4 bytes {{.*}}bounds.c:[[#@LINE+2]])
#pragma omp atomic
    memory[last] += 1;
  }
  omp_target_free(memory, 0);
}

// The optimiser may load `pair.second` before the test, as it takes all of `pair` to be there.
static void member(int is_wanted) {
  struct {
    long first, second;
  } pair = {1, 2};
#pragma omp target map(pair.first)
  // CHECK-MEMBER: out of bounds {{.*}} read 8 bytes
  // CHECK-MEMBER-NEXT: is 0 bytes past the end of 'pair.first'
  pair.first = is_wanted ? pair.second : 5;
  EXPECT(pair.first == 5);
}

static void variables(int global, int local) {
  int seen = 0;
#pragma omp target map(seen)
  {
    // CHECK-GLOBAL: is 0 bytes past the end of 'table' (20 bytes
    volatile int own[3] = {table[global], 20, 30};
    // CHECK-LOCAL: read 4 bytes at {{.*}}, which is out of bounds, 0 bytes past the end of a local variable (12 bytes), {{.*}}bounds.c:[[#@LINE+1]])
    seen = own[0] + own[local];
  }
  EXPECT(seen == 35);
}

static void lifetime(void) {
  int values[4] = {0}, others[4] = {0}, *copy = NULL;
  int* memory = omp_target_alloc(sizeof(int), 0);
#pragma omp target enter data map(to : values)
  copy = omp_get_mapped_ptr(values, 0);
  if (is("unmapped")) {
#pragma omp target exit data map(delete : values)
  }
  if (is("freed"))
    omp_target_free(memory, 0);
  // A new mapping of the same size must not hide it.
#pragma omp target is_device_ptr(copy, memory) map(others)
  {
    // CHECK-UNMAPPED: use after free {{.*}} read 4 bytes {{.*}}bounds.c:[[#@LINE+2]])
    // CHECK-UNMAPPED-NEXT: is at offset 4 of 'values'
    others[0] = copy[1];
    // CHECK-FREED: use after free {{.*}} wrote 4 bytes {{.*}}bounds.c:[[#@LINE+1]])
    *memory = 1;
  }
}

static void heap(int first, int last, int frees_early, int frees_again) {
  int seen = 0;
#pragma omp target map(seen)
  {
    volatile short* volatile block = calloc(3, sizeof(short));
    block = realloc((void*)block, 5 * sizeof(short));
    // CHECK-HEAP-AFTER: which is 0 bytes past the end of a block of 10 bytes in the device's heap, {{.*}}bounds.c:[[#@LINE+1]])
    block[last] = 6;
    if (frees_early)
      free((void*)block);
    // CHECK-HEAP-BEFORE: which is 2 bytes before a block of 10 bytes in the device's heap
    // CHECK-HEAP-FREED: read 2 bytes at {{.*}}, which is in a block of the device's heap that has been freed
    seen = block[first] + block[4];
    free((void*)block);
    // CHECK-HEAP-TWICE: freed 0x{{.*}} that has been freed, {{.*}}bounds.c:[[#@LINE+2]])
    if (frees_again)
      free((void*)block); // NOLINT(clang-analyzer-unix.Malloc)
  }
  EXPECT(seen == 6);
}

int main(int argc, char** argv) {
  mode = argv[1];
  expect_device();
  section(3 - is("before"), 15 + is("after"), 12 + is("across"));
  large(99999 + is("large"));
  private_copy(2 + is("private"));
  allocation(40 + is("memcpy"), 30 + is("memset"), 9 + is("atomic"));
  member(is("member"));
  variables(4 + is("global"), 2 + is("local"));
  lifetime();
  heap(-is("heap-before"), 4 + is("heap-after"), is("heap-freed"), is("heap-twice"));
}
