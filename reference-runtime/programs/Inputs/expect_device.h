// For a program that is about to fail: shows that it could offload until then.
#pragma once

#include "expect.h"

#include <omp.h>

static inline void expect_device(void) {
  int on_host = 1;
#pragma omp target map(from : on_host)
  on_host = omp_is_initial_device();
  EXPECT(!on_host);
}
