#pragma once

#include <chrono>

namespace offcheck {

class Stopwatch {
public:
  // Since construction, to the microsecond.
  double seconds() const {
    auto elapsed = std::chrono::duration_cast<std::chrono::microseconds>(Clock::now() - start_);
    return static_cast<double>(elapsed.count()) / 1e6;
  }

private:
  using Clock = std::chrono::steady_clock;
  Clock::time_point start_ = Clock::now();
};

} // namespace offcheck
