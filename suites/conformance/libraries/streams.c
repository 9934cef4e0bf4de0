// Device code can write letters, strings and formatted text to standard output and standard error.
// COVERS: device.printf.streams
// REQUIRES: llvm
// RUN: %build && %run 2> %t.errors | FileCheck %s
// RUN: FileCheck %s --check-prefix=ERRORS < %t.errors
// CHECK: abc 11
// CHECK-NOT: 22
// ERRORS: d 22
#include <stdio.h>

int main(void) {
#pragma omp target
  {
    putchar('a');
    fputc('b', stdout);
    fputs("c", stdout);
    fprintf(stdout, " %d\n", 11);
    putc('d', stderr);
    fprintf(stderr, " %d\n", 22);
    fflush(stdout);
  }
  return 0;
}
