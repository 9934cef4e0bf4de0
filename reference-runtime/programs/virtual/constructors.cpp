// Global constructors run on the device in order of priority, and destructors in reverse.
// REQUIRES: virtual
// RUN: %build && %run | FileCheck %s --implicit-check-not=device
#include "../Inputs/expect.h"

#include <omp.h>

#pragma omp begin declare target
int digits = 9;

struct Noted {
  explicit Noted(int digit) : digit(digit), copy(static_cast<int*>(malloc(sizeof(int)))) {
    digits = *copy = 10 * digits + digit;
  }
  ~Noted() {
    if (!omp_is_initial_device())
      printf("device destroys %d\n", digit);
    free(copy);
  }
  int digit;
  int* copy;
};

Noted second(2), third(3);
// clang gives a device's destructors no priority, so this has none.
struct Early {
  Early() { digits = 10 * digits + 1; }
};
[[gnu::init_priority(200)]] Early first;
#pragma omp end declare target

int main() {
  int all = 0, earlier = 0;
  digits = 0;
#pragma omp target map(all, earlier)
  {
    all = digits;
    earlier = *second.copy;
  }
  EXPECT(all == 9123 && earlier == 912);
  // CHECK: end of main
  // CHECK-NEXT: device destroys 3
  // CHECK-NEXT: device destroys 2
  puts("end of main");
}
