// An atomic read sees the whole of one atomic write.
// COVERS: device.atomic.read-write
#include "check.h"

#include <stdint.h>

enum { N = 250 };

int main(void) {
  // Each value that is written has the same number in all of its bytes.
  const uint64_t ones = 0x0101010101010101;
  uint64_t word = 255 * ones, words[N];
  double real = 0.5, reals[N];
#pragma omp target parallel for num_threads(70) map(word, real) map(from : words, reals)
  for (int i = 0; i < N; i++) {
#pragma omp atomic write
    word = (i + 1) * ones;
#pragma omp atomic write
    real = i + 1.25;
#pragma omp atomic read
    words[i] = word;
#pragma omp atomic read
    reals[i] = real;
  }
  for (int i = 0; i < N; i++) {
    const int byte = (int)(words[i] & 255), whole = (int)reals[i];
    EXPECT_TRUE(byte >= 1 && byte <= N && whole >= 1 && whole <= N);
    EXPECT_EQ(words[i], byte * ones);
    EXPECT_REAL(reals[i], whole + 0.25);
  }
  return finish();
}
