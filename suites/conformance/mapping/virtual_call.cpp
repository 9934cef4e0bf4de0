// A virtual function can be called in a region on an object that was constructed on that device.
// COVERS: map.cxx.virtual
// OPENMP: 5.1
#include "check.h"

BEGIN_DECLARE_TARGET
struct Base {
  virtual int code() const { return 11; }
};
struct Derived : Base {
  int code() const override { return omp_is_initial_device() ? -1 : 22; }
};
#pragma omp end declare target

int main() {
  require_device();
  int codes[2] = {};
#pragma omp target map(from : codes)
  {
    Base base;
    Derived derived;
    const Base* volatile objects[2] = {&base, &derived};
    for (int i = 0; i < 2; i++)
      codes[i] = objects[i]->code();
  }
  EXPECT_INTS(codes, 11, 22);
  return finish();
}
