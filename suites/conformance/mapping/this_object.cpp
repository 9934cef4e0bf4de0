// A region in a member function maps the members that it uses, and pointees that it names.
// COVERS: map.cxx.this
// REQUIRES: separate-memory
// OPENMP: 5.0
#include "check.h"

struct Series {
  int* values;
  int length;
  int sum;

  void enter() {
#pragma omp target enter data map(to : this[0 : 1], values[0 : length])
  }
  void add_up() {
#pragma omp target
    for (int i = 0; i < length; i++)
      sum += values[i]++;
  }
  void leave() {
#pragma omp target exit data map(from : values[0 : length], this[0 : 1])
  }
};

int main() {
  require_device();
  int a[3] = {11, 12, 13};
  Series series{a, 3, 100};
  series.enter();
  series.add_up();
  EXPECT_EQ(series.sum, 100);
  EXPECT_INTS(a, 11, 12, 13);
  series.leave();
  EXPECT_EQ(series.sum, 136);
  EXPECT_INTS(a, 12, 13, 14);
  EXPECT_PTR(series.values, a);
  EXPECT_FALSE(is_present(&series) || is_present(a));
  return finish();
}
