// A private object is made by its default constructor for the region, and destroyed at its end.
// COVERS: launch.private.cxx
#include "check.h"

BEGIN_DECLARE_TARGET
struct Counted {
  int value = 11;
  int* destructions = nullptr;
  ~Counted() {
    if (destructions)
      ++*destructions;
  }
};
int destructions = 100;
#pragma omp end declare target

int main() {
  require_device();
  Counted object;
  object.value = 22;
  int seen = 0;
#pragma omp target private(object) map(from : seen)
  {
    seen = object.value;
    object.value = 33;
    object.destructions = &destructions;
  }
#pragma omp target update from(destructions)
  EXPECT_EQ(seen, 11);
  EXPECT_EQ(destructions, 101);
  EXPECT_EQ(object.value, 22);
  return finish();
}
