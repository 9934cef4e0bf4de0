// The cost of a search in the present table, by its size.
#include "support.h"

#include <memory>

namespace offcheck::bench {
namespace {

constexpr std::size_t kMapped = 32, kPitch = 64;

/// Maps the first half of each of `count` slots, and leaves them mapped.
const char* mapped_slots(std::size_t count) {
  // Google Benchmark calls a benchmark several times, and a million mappings take a while.
  static std::vector<char> slots;
  if (slots.size() == count * kPitch)
    return slots.data();
  for (std::size_t offset = 0; offset < slots.size(); offset += kPitch) {
    [[maybe_unused]] const char* slot = &slots[offset];
#pragma omp target exit data map(delete : slot[0 : kMapped])
  }
  slots.resize(count * kPitch);
  for (std::size_t offset = 0; offset < slots.size(); offset += kPitch) {
    [[maybe_unused]] const char* slot = &slots[offset];
#pragma omp target enter data map(alloc : slot[0 : kMapped])
  }
  return slots.data();
}

void search(benchmark::State& state, std::size_t offset) {
  if (!start_device(state))
    return;
  const char* slots = mapped_slots(state.range(0));
  ShuffledCycle cycle(state.range(0));
  const int device = omp_get_default_device();
  std::int64_t found = 0;
  for (auto _ : state)
    found += omp_target_is_present(slots + cycle.next() * kPitch + offset, device) != 0;
  expect(state, found == (offset < kMapped ? state.iterations() : 0), "a search went wrong");
}

void sizes(benchmark::internal::Benchmark* benchmark) {
  benchmark->Arg(10)->Arg(1000)->Arg(100'000)->Arg(1'000'000);
}
BENCHMARK_CAPTURE(search, , 0)->Name("lookup/present/first_byte")->Apply(sizes);
BENCHMARK_CAPTURE(search, , kMapped / 2)->Name("lookup/present/interior")->Apply(sizes);
BENCHMARK_CAPTURE(search, , kMapped)->Name("lookup/present/miss")->Apply(sizes);

} // namespace
} // namespace offcheck::bench
