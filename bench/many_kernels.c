// 10,000 target regions. Each adds its own index to a counter on the device.
#include "numbered.h"

#include <stdint.h>

#define DEFINE(n)                                                                                  \
  static void launch_##n(int64_t* total) {                                                         \
    _Pragma("omp target is_device_ptr(total)") {                                                   \
      *total += (n) - 10000;                                                                       \
    }                                                                                              \
  }
TIMES_10000(DEFINE, 1)

#define NAME(n) launch_##n,
void (*const launchers[])(int64_t*) = {TIMES_10000(NAME, 1)};
