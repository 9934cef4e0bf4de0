// printf in a region formats its arguments as on the host, from any thread.
// COVERS: device.printf
// RUN: %build && %run | FileCheck %s --match-full-lines --strict-whitespace
#include "check.h"

int main(void) {
  int number = -42;
  char word[] = "device";
#pragma omp target map(to : word)
  {
    // CHECK:plain
    printf("plain\n");
    // CHECK-NEXT:-42 4294967254 ff 17 z 100%
    printf("%d %u %x %o %c 100%%\n", number, (unsigned)number, 255, 15, 'z');
    // CHECK-NEXT:1 -46179488366592 2 18446744073709551615 8
    printf("%hhd %ld %d %llu %zu\n", 1, number * (1L << 40), 2, ~0ULL, sizeof(double));
    // CHECK-NEXT:3 1.500000 -2.50e-01 1e+10
    printf("%d %f %.2e %g\n", 3, 1.5F, -0.25, 1e10);
    // CHECK-NEXT:[device] [dev] [  -42] [7    ] [+0007]
    printf("[%s] [%.3s] [%*d] [%-5d] [%+05d]\n", word, word, 5, number, 7, 7);
  }
  // CHECK-COUNT-40:iteration {{[0-9]+}} of 40
#pragma omp target teams distribute parallel for num_teams(2)
  for (int i = 0; i < 40; i++)
    printf("iteration %d of %d\n", i, 40);
  // CHECK-NEXT:host
  puts("host");
  return finish();
}
