// Each construct copies a section of several megabytes from its first byte to its last, and not the
// byte on either side.
// COVERS: map.section.bytes, map.section.large, update.section
// REQUIRES: separate-memory
#include "check.h"

#include <string.h>

enum { LENGTH = 3000001 };
static char bytes[LENGTH + 2];

// The section's two ends, and their neighbours, as the digits of one number.
#define ENDS(at) ((at)[0] * 1000 + (at)[1] * 100 + (at)[LENGTH] * 10 + (at)[LENGTH + 1])

static int device_ends(void) {
  int ends = 0;
#pragma omp target map(from : ends) map(alloc : bytes)
  ends = ENDS(bytes);
  return ends;
}

static void reset(void) {
  memset(bytes, 1, sizeof bytes);
#pragma omp target update to(bytes)
  memset(bytes, 2, sizeof bytes);
}

int main(void) {
  require_device();
#pragma omp target enter data map(alloc : bytes)
  reset();
  EXPECT_EQ(device_ends(), 1111);
#pragma omp target update to(bytes[1 : LENGTH])
  EXPECT_EQ(device_ends(), 1221);
  reset();
#pragma omp target update from(bytes[1 : LENGTH])
  EXPECT_EQ(ENDS(bytes), 2112);

  reset();
#pragma omp target enter data map(always, to : bytes[1 : LENGTH])
  EXPECT_EQ(device_ends(), 1221);
  reset();
#pragma omp target exit data map(always, from : bytes[1 : LENGTH])
  EXPECT_EQ(ENDS(bytes), 2112);

  reset();
#pragma omp target map(always, from : bytes[1 : LENGTH])
  bytes[1] = 3;
  EXPECT_EQ(ENDS(bytes), 2312);
#pragma omp target exit data map(release : bytes)
  return finish();
}
