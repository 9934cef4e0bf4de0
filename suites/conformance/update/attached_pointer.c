// Updating a struct in either direction skips its attached pointers and their pointees.
// COVERS: update.attached-pointer, map.attach.host-restored
// REQUIRES: separate-memory
// OPENMP: 5.0
#include "check.h"

struct Two {
  int* first;
  int step;
  int* second;
};

int main(void) {
  require_device();
  int x = 11, y = 12;
  struct Two s = {&x, 1, &y};
#pragma omp target data map(to : s) map(tofrom : s.first[0 : 1], s.second[0 : 1])
  {
    s.step = 100;
#pragma omp target update to(s)
#pragma omp target
    {
      *s.first += s.step;
      *s.second += s.step;
      s.step = 7;
    }
#pragma omp target update from(s)
    EXPECT_PTR(s.first, &x);
    EXPECT_PTR(s.second, &y);
    EXPECT_EQ(s.step, 7);
    EXPECT_EQ(x, 11);
    EXPECT_EQ(y, 12);
  }
  EXPECT_EQ(x, 111);
  EXPECT_EQ(y, 112);
  return finish();
}
