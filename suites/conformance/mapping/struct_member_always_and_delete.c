// The always modifier and the delete type work on members of a present struct.
// COVERS: map.struct.always, map.struct.delete
// REQUIRES: separate-memory
#include "check.h"

struct Triple {
  int a, b, c;
};

int main(void) {
  require_device();
  struct Triple t = {11, 12, 13};
#pragma omp target enter data map(to : t.a, t.b, t.c)
  t = (struct Triple){21, 22, 23};
#pragma omp target enter data map(always, to : t.a, t.c) map(to : t.b)
  EXPECT_EQ(device_value(&t.a), 21);
  EXPECT_EQ(device_value(&t.b), 12);
  EXPECT_EQ(device_value(&t.c), 23);
#pragma omp target exit data map(delete : t.a, t.b, t.c)
  EXPECT_FALSE(is_present(&t.a) || is_present(&t.b) || is_present(&t.c));
  EXPECT_EQ(t.b, 22);
  return finish();
}
