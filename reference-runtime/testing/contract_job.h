// The one argument of each kernel in contract_kernels.cpp.
#pragma once

namespace offcheck::testing {

struct Job {
  long* data;
  long count;
  long value;
};

} // namespace offcheck::testing
