// Updating some members of a present struct leaves the members between them alone.
// COVERS: update.struct.members
// REQUIRES: separate-memory
#include "check.h"

struct Triple {
  int a, b, c;
};

int main(void) {
  require_device();
  struct Triple t = {11, 12, 13};
#pragma omp target data map(to : t)
  {
    t = (struct Triple){21, 22, 23};
#pragma omp target update to(t.a, t.c)
    EXPECT_EQ(device_value(&t.a), 21);
    EXPECT_EQ(device_value(&t.b), 12);
    EXPECT_EQ(device_value(&t.c), 23);
    t = (struct Triple){31, 32, 33};
#pragma omp target update from(t.a, t.c)
    EXPECT_EQ(t.a, 21);
    EXPECT_EQ(t.b, 32);
    EXPECT_EQ(t.c, 23);
  }
  return finish();
}
