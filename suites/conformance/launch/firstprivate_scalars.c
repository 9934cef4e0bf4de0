// A firstprivate scalar of any standard type arrives bit for bit, NaN payloads and signs included.
// COVERS: launch.firstprivate.scalar
#include "check.h"

#include <stdint.h>

union Single {
  float real;
  uint32_t bits;
};
union Double {
  double real;
  uint64_t bits;
};
enum Colour { red = -3, green = 70000 };

#define EXPECT_ARRIVES(type, value)                                                                \
  do {                                                                                             \
    type sent = (value), received = 0;                                                             \
    _Pragma("omp target firstprivate(sent) map(from: received)") received = sent;                  \
    check_integer(received == sent, 1, "equality of a " #type, __LINE__);                          \
  } while (0)

int main(void) {
  require_device();
  EXPECT_ARRIVES(_Bool, 1);
  EXPECT_ARRIVES(signed char, -101);
  EXPECT_ARRIVES(unsigned char, 0xf1);
  EXPECT_ARRIVES(short, -30001);
  EXPECT_ARRIVES(unsigned short, 0xf1e2);
  EXPECT_ARRIVES(int, -2000000001);
  EXPECT_ARRIVES(unsigned, 0xf1e2d3c4);
  EXPECT_ARRIVES(long long, -0x71e2d3c4b5a69788);
  EXPECT_ARRIVES(unsigned long long, 0xf1e2d3c4b5a69788);
  EXPECT_ARRIVES(enum Colour, red);

  // A NaN with a payload, negative zero and a subnormal.
  const uint32_t singles[] = {0xffc12345, 0x80000000, 0x00000123};
  const uint64_t doubles[] = {0xfff8123456789abc, 0x8000000000000000, 0x0000000000000123};
  for (int i = 0; i < 3; i++) {
    float f = (union Single){.bits = singles[i]}.real;
    double d = (union Double){.bits = doubles[i]}.real;
    union Single single = {1};
    union Double twin = {1};
#pragma omp target firstprivate(f, d) map(from : single, twin)
    {
      single.real = f;
      twin.real = d;
    }
    EXPECT_EQ(single.bits, singles[i]);
    EXPECT_EQ(twin.bits, doubles[i]);
  }
  return finish();
}
