// The cost of starting a kernel.
#include "support.h"

#include <array>

namespace offcheck::bench {
namespace {

void near_empty(benchmark::State& state) {
  if (!start_device(state))
    return;
  const DeviceCounter counter;
  std::int64_t* count = counter.address();
  for (auto _ : state) {
#pragma omp target is_device_ptr(count)
    ++*count;
  }
  expect(state, counter.read() == state.iterations(), "not every kernel ran");
}
BENCHMARK(near_empty)->Name("launch/near_empty");

// The region that clang cannot see through makes the runtime give it a fresh initial thread.
void asks_openmp(benchmark::State& state) {
  if (!start_device(state))
    return;
  const DeviceCounter counter;
  std::int64_t* count = counter.address();
  for (auto _ : state) {
#pragma omp target is_device_ptr(count)
    *count += omp_get_num_threads();
  }
  expect(state, counter.read() == state.iterations(), "not every kernel ran on one thread");
}
BENCHMARK(asks_openmp)->Name("launch/calls_openmp");

// Each value is a firstprivate scalar, and so a kernel argument of its own.
template <typename... Values>
void add_on_device(std::int64_t* total, Values... values) {
#pragma omp target is_device_ptr(total)
  *total += (1 + ... + values);
}

template <std::size_t Count>
void arguments(benchmark::State& state) {
  if (!start_device(state))
    return;
  const DeviceCounter counter;
  std::array<std::int64_t, Count - 1> ones{};
  ones.fill(1);
  benchmark::DoNotOptimize(ones.data());
  for (auto _ : state)
    std::apply([&](auto... values) { add_on_device(counter.address(), values...); }, ones);
  expect(state, counter.read() == state.iterations() * static_cast<std::int64_t>(Count),
         "an argument was lost");
}
BENCHMARK(arguments<1>)->Name("launch/arguments/1");
BENCHMARK(arguments<4>)->Name("launch/arguments/4");
BENCHMARK(arguments<16>)->Name("launch/arguments/16");
BENCHMARK(arguments<64>)->Name("launch/arguments/64");

template <std::size_t Bytes>
void firstprivate_array(benchmark::State& state) {
  if (!start_device(state))
    return;
  const DeviceCounter counter;
  std::int64_t* total = counter.address();
  char bytes[Bytes] = {};
  bytes[Bytes - 1] = 3;
  for (auto _ : state) {
#pragma omp target is_device_ptr(total) firstprivate(bytes)
    *total += bytes[Bytes - 1];
  }
  expect(state, counter.read() == 3 * state.iterations(), "the private copy was wrong");
}
BENCHMARK(firstprivate_array<64>)->Name("launch/firstprivate/64");
BENCHMARK(firstprivate_array<4096>)->Name("launch/firstprivate/4096");

void four_maps(benchmark::State& state, bool present) {
  if (!start_device(state))
    return;
  std::int64_t a[8] = {}, b[8] = {}, c[8] = {}, d[8] = {};
#pragma omp target data map(a, b, c, d) if (present)
  for (auto _ : state) {
#pragma omp target map(a, b, c, d)
    ++a[0], ++b[1], ++c[2], ++d[7];
  }
  const std::int64_t runs = state.iterations();
  expect(state, a[0] == runs && b[1] == runs && c[2] == runs && d[7] == runs, "a result was lost");
}
BENCHMARK_CAPTURE(four_maps, , false)->Name("launch/4_new_maps");
BENCHMARK_CAPTURE(four_maps, , true)->Name("launch/4_present_maps");

void teams(benchmark::State& state) {
  if (!start_device(state))
    return;
  constexpr int kLength = 1024;
  int values[kLength] = {};
#pragma omp target data map(values)
  for (auto _ : state) {
#pragma omp target teams distribute parallel for
    for (int index = 0; index < kLength; ++index) // NOLINT(modernize-loop-convert): the usual form.
      ++values[index];
  }
  expect(state, values[0] == state.iterations() && values[kLength - 1] == state.iterations(),
         "an iteration was lost");
}
BENCHMARK(teams)->Name("launch/teams")->UseRealTime();

// Each link depends on the one before, and gives the wrong total if two change places.
void nowait_chain(benchmark::State& state) {
  if (!start_device(state))
    return;
  const std::int64_t length = state.range(0);
  std::int64_t next = 0;
#pragma omp target data map(next)
  for (std::int64_t link = 0; auto _ : state) {
    for (const std::int64_t end = link + length; link < end; ++link) {
#pragma omp target nowait depend(inout : next) map(next) firstprivate(link)
      next += next == link;
    }
#pragma omp taskwait
  }
  state.SetItemsProcessed(state.iterations() * length);
  expect(state, next == state.iterations() * length, "the chain ran out of order");
}
BENCHMARK(nowait_chain)->Name("launch/nowait_chain")->Arg(1)->Arg(64)->UseRealTime();

} // namespace
} // namespace offcheck::bench
