// Read-only data can be mapped to a device, and nothing is written back to it.
// COVERS: map.const
#include "check.h"

static const int table[3] = {11, 12, 13};

int main(void) {
  require_device();
  const char* text = "offload";
  int sum = 0;
  volatile int index = 2;
#pragma omp target map(to : table, text[0 : 8]) map(from : sum)
  sum = table[index] + text[index];
  EXPECT_EQ(sum, 13 + 'f');
  return finish();
}
