// The cost of moving data that is already present.
#include "support.h"

#include <cstring>

namespace offcheck::bench {
namespace {

/// Copies to the device, and checks that the last copy got there.
void update_to(benchmark::State& state) {
  if (!start_device(state))
    return;
  const std::int64_t size = state.range(0);
  std::vector<char> buffer(size, 1);
  char* bytes = buffer.data();
#pragma omp target data map(bytes[0 : size])
  {
    bytes[size - 1] = 2;
    for (auto _ : state) {
#pragma omp target update to(bytes[0 : size])
    }
    bytes[size - 1] = 3;
  }
  state.SetBytesProcessed(state.iterations() * size);
  expect(state, bytes[size - 1] == 2, "the update did not arrive");
}
BENCHMARK(update_to)->Name("update/contiguous")->Arg(64)->Arg(64 << 10)->Arg(64 << 20);

/// The yardstick for the above. No runtime takes part.
void plain_memcpy(benchmark::State& state) {
  const std::int64_t size = state.range(0);
  const std::vector<char> source(size, 2);
  std::vector<char> destination(size, 1);
  for (auto _ : state) {
    std::memcpy(destination.data(), source.data(), size);
    benchmark::DoNotOptimize(destination.data());
    benchmark::ClobberMemory();
  }
  state.SetBytesProcessed(state.iterations() * size);
  expect(state, destination == source, "the copy did not arrive");
}
BENCHMARK(plain_memcpy)->Name("update/memcpy")->Arg(64 << 10)->Arg(64 << 20);

void strided(benchmark::State& state) {
  if (!start_device(state))
    return;
  constexpr int kCount = 1024;
  double values[2 * kCount] = {};
#pragma omp target data map(values)
  {
    std::fill_n(values, 2 * kCount, 1.0);
    for (auto _ : state) {
#pragma omp target update to(values[0 : kCount : 2])
    }
  }
  state.SetItemsProcessed(state.iterations() * kCount);
  expect(state, values[2 * kCount - 2] == 1 && values[2 * kCount - 1] == 0,
         "the wrong elements moved");
}
BENCHMARK(strided)->Name("update/strided/1024");

} // namespace
} // namespace offcheck::bench
