// A struct is passed by value: it keeps its layout, and each thread changes only its own copy.
// COVERS: cuda.arguments
#include "support/kernels.h"

struct Odd {
  char letters[3];
};
struct Padded {
  char tag;
  double weight;
  int* out;
};
struct Large {
  int values[100];
};

__global__ void use(char first, Odd odd, Padded padded, Large large, short last) {
  large.values[50] += threadIdx.x;
  __syncthreads();
  int* out = padded.out + 8 * threadIdx.x;
  out[0] = first;
  out[1] = odd.letters[0];
  out[2] = odd.letters[2];
  out[3] = padded.tag;
  out[4] = (int)padded.weight;
  out[5] = large.values[50];
  out[6] = large.values[99 - threadIdx.x];
  out[7] = last;
}

int main() {
  int* out = shared_array<int>(8 * 4);
  Large large;
  for (int i = 0; i < 100; i++)
    large.values[i] = 1000 + i;
  use<<<1, 4>>>(11, Odd{{21, 22, 23}}, Padded{31, 32.0, out}, large, 41);
  for (int i = 0; i < 4; i++)
    EXPECT_INTS(out + 8 * i, 11, 21, 23, 31, 32, 1050 + i, 1099 - i, 41);
  EXPECT_EQ(large.values[50], 1050);
  return finish();
}
