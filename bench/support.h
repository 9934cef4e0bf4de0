// What the benchmarks share. They reach a runtime only through directives and the OpenMP routines,
// so the same binary measures whichever runtime LD_LIBRARY_PATH gives it.
#pragma once

#include <benchmark/benchmark.h>
#include <cstdint>
#include <numeric>
#include <omp.h>
#include <random>
#include <vector>

namespace offcheck::bench {

/// Every benchmark ends with this: a time for work that was not done is no result.
inline void expect(benchmark::State& state, bool holds, const char* what) {
  if (!holds)
    state.SkipWithError(what);
}

/// Loads the image before timing starts, and makes sure that regions really leave the host.
inline bool start_device(benchmark::State& state) {
  int on_host = 1;
#pragma omp target map(from : on_host)
  on_host = omp_is_initial_device();
  expect(state, !on_host, "target regions run on the host");
  return !on_host;
}

/// A counter in device memory, which a kernel can reach with no mapping work.
class DeviceCounter {
public:
  DeviceCounter() {
    const std::int64_t zero = 0;
    omp_target_memcpy(address_, &zero, sizeof zero, 0, 0, device_, omp_get_initial_device());
  }
  ~DeviceCounter() { omp_target_free(address_, device_); }
  DeviceCounter(const DeviceCounter&) = delete;
  DeviceCounter& operator=(const DeviceCounter&) = delete;

  std::int64_t* address() const { return address_; }

  std::int64_t read() const {
    std::int64_t value = -1;
    omp_target_memcpy(&value, address_, sizeof value, 0, 0, omp_get_initial_device(), device_);
    return value;
  }

private:
  int device_ = omp_get_default_device();
  std::int64_t* address_ =
      static_cast<std::int64_t*>(omp_target_alloc(sizeof(std::int64_t), device_));
};

/// Goes round and round the numbers below `count`, in an order that no prefetcher can follow.
class ShuffledCycle {
public:
  explicit ShuffledCycle(std::size_t count) : order_(count) {
    std::iota(order_.begin(), order_.end(), 0);
    // NOLINTNEXTLINE(bugprone-random-generator-seed): every runtime gets the same order.
    std::shuffle(order_.begin(), order_.end(), std::mt19937(1));
  }

  std::uint32_t next() {
    if (position_ == order_.size())
      position_ = 0;
    return order_[position_++];
  }

private:
  std::vector<std::uint32_t> order_;
  std::size_t position_ = 0;
};

inline bool is_present(const void* address) {
  return omp_target_is_present(address, omp_get_default_device()) != 0;
}

} // namespace offcheck::bench
