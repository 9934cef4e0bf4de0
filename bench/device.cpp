// The cost of what a GPU's device runtime does inside a kernel, and of each kind of kernel.
#include "support.h"

namespace offcheck::bench {
namespace {

/// Operations in one kernel, so that the launch counts for little.
constexpr int kBatch = 200;
constexpr int kBlockThreads = 128;

// A team that is smaller than its block cannot use the hardware's barrier.
void barrier(benchmark::State& state) {
  if (!start_device(state))
    return;
  const int threads = static_cast<int>(state.range());
  const DeviceCounter counter;
  std::int64_t* count = counter.address();
  while (state.KeepRunningBatch(kBatch)) {
#pragma omp target teams num_teams(1) thread_limit(kBlockThreads) is_device_ptr(count)
#pragma omp parallel num_threads(threads)
    for (int round = 0; round < kBatch; ++round) {
      // Only the barrier keeps these additions from racing.
      if (omp_get_thread_num() == round % threads)
        ++*count;
#pragma omp barrier
    }
  }
  expect(state, counter.read() == state.iterations(), "a thread missed its turn");
}
BENCHMARK(barrier)->Name("device/barrier/whole_block")->Arg(kBlockThreads);
BENCHMARK(barrier)->Name("device/barrier/partial_team")->Arg(100);

void reduction_in_team(benchmark::State& state) {
  if (!start_device(state))
    return;
  const int threads = static_cast<int>(state.range());
  std::int64_t sum = 0;
  while (state.KeepRunningBatch(kBatch)) {
#pragma omp target parallel num_threads(threads) map(sum)
    for (int round = 0; round < kBatch; ++round) {
#pragma omp for reduction(+ : sum)
      for (int index = 0; index < threads; ++index)
        ++sum;
    }
  }
  expect(state, sum == state.iterations() * threads, "a thread's value was lost");
}
BENCHMARK(reduction_in_team)->Name("device/reduction/threads")->Arg(32)->Arg(kBlockThreads);

void reduction_across_teams(benchmark::State& state) {
  if (!start_device(state))
    return;
  const int teams = static_cast<int>(state.range());
  std::int64_t sum = 0;
  for (auto _ : state) {
#pragma omp target teams distribute parallel for num_teams(teams) thread_limit(kBlockThreads)      \
    reduction(+ : sum)
    for (int index = 0; index < teams * kBlockThreads; ++index)
      ++sum;
  }
  expect(state, sum == state.iterations() * teams * kBlockThreads, "a team's value was lost");
}
BENCHMARK(reduction_across_teams)->Name("device/reduction/teams")->Arg(16)->UseRealTime();

// The two kernels below do the same work on the same number of threads.
constexpr int kWorkers = 64;

void add_one(std::int64_t* count) {
#pragma omp atomic
  ++*count;
}

void spmd_launch(benchmark::State& state) {
  if (!start_device(state))
    return;
  const DeviceCounter counter;
  std::int64_t* count = counter.address();
  for (auto _ : state) {
#pragma omp target parallel num_threads(kWorkers) is_device_ptr(count)
    {
#pragma omp masked
      add_one(count);
      add_one(count);
    }
  }
  expect(state, counter.read() == state.iterations() * (kWorkers + 1), "not every thread ran");
}
BENCHMARK(spmd_launch)->Name("device/launch/spmd");

void generic_launch(benchmark::State& state) {
  if (!start_device(state))
    return;
  const DeviceCounter counter;
  std::int64_t* count = counter.address();
  for (auto _ : state) {
#pragma omp target thread_limit(2 * kWorkers) is_device_ptr(count)
    {
      add_one(count);
      // This call keeps the optimiser from converting the kernel.
      omp_set_num_threads(kWorkers);
#pragma omp parallel
      add_one(count);
    }
  }
  expect(state, counter.read() == state.iterations() * (kWorkers + 1), "not every thread ran");
}
BENCHMARK(generic_launch)->Name("device/launch/generic");

} // namespace
} // namespace offcheck::bench
