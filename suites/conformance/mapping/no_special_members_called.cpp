// Mapping an object copies its bytes, and calls no constructor, destructor or assignment.
// COVERS: map.cxx.no-constructors
// REQUIRES: separate-memory
#include "check.h"

static int calls;

struct Watched {
  int value;
  explicit Watched(int first) : value(first) {}
  Watched(const Watched&) : value(-1) { calls++; }
  Watched& operator=(const Watched&) {
    calls++;
    return *this;
  }
  ~Watched() { calls++; }
};

int main() {
  require_device();
  Watched w(11);
// NOLINTNEXTLINE(clang-diagnostic-openmp-mapping): the type is not trivially copyable on purpose.
#pragma omp target data map(tofrom : w)
  {
    EXPECT_EQ(device_value(&w.value), 11);
    device_fill(&w.value, 1, 21);
  }
  EXPECT_EQ(w.value, 21);
  EXPECT_EQ(calls, 0);
  return finish();
}
