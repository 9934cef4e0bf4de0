// malloc in a region gives each thread its own memory, which lasts until it is freed.
// COVERS: device.malloc
#include "check.h"

#include <stdint.h>

enum { N = 300 };

int main(void) {
  uintptr_t blocks[N];
  int wrong = 0;
  for (int round = 0; round < 2; round++) {
#pragma omp target teams distribute parallel for map(from : blocks)
    for (int i = 0; i < N; i++) {
      free(malloc(i + 1));
      int* block = malloc((i + 1) * sizeof(int));
      for (int j = 0; j <= i; j++)
        block[j] = i + round;
      blocks[i] = (uintptr_t)block;
    }
#pragma omp target teams distribute parallel for map(to : blocks) reduction(+ : wrong)
    for (int i = N - 1; i >= 0; i--) {
      int* block = (int*)blocks[i];
      for (int j = 0; j <= i; j++)
        wrong += block[j] != i + round;
      free(block);
    }
    EXPECT_EQ(wrong, 0);
    for (int i = 0; i < N; i++)
      EXPECT_EQ(blocks[i] % 16, 0);
  }
  return finish();
}
