// The cost on the device of turning a host function pointer into the device's. A table belongs to
// a program, so this file is built once for each size, with FUNCTIONS naming a macro of numbered.h.
#include "numbered.h"
#include "support.h"

#include <algorithm>

#pragma omp begin declare target
extern "C" void* __llvm_omp_indirect_call_lookup(void*);
#pragma omp end declare target
#pragma omp begin declare variant match(device = {kind(host)})
// Only the device has the function, but a region is compiled for the host too.
extern "C" void* __llvm_omp_indirect_call_lookup(void* function) {
  return function;
}
#pragma omp end declare variant

#define DEFINE(n)                                                                                  \
  int function_##n() {                                                                             \
    return n;                                                                                      \
  }
#pragma omp begin declare target indirect
FUNCTIONS(DEFINE, 1)
#pragma omp end declare target

namespace offcheck::bench {
namespace {

#define NAME(n) function_##n,
constexpr int (*kFunctions[])() = {FUNCTIONS(NAME, 1)};
constexpr int kCount = std::size(kFunctions);

enum class Probe { Hit, Miss, OutOfRange };

/// How many of the pointers the lookup changes, over all passes.
std::int64_t count_translated(char** pointers, std::int64_t passes) {
  std::int64_t translated = 0;
#pragma omp target map(to : pointers[0 : kCount]) map(translated)
  for (std::int64_t pass = 0; pass < passes; ++pass)
    for (int index = 0; index < kCount; ++index)
      translated += __llvm_omp_indirect_call_lookup(pointers[index]) != pointers[index];
  return translated;
}

void look_up(benchmark::State& state, Probe probe) {
  if (!start_device(state))
    return;
  ShuffledCycle cycle(kCount);
  std::vector<char*> pointers(kCount);
  std::ranges::generate(pointers,
                        [&] { return reinterpret_cast<char*>(kFunctions[cycle.next()]); });
  if (count_translated(pointers.data(), 1) == 0)
    return state.SkipWithError("skipped: this runtime gives the device no indirect-call table");
  for (char*& pointer : pointers)
    pointer = probe == Probe::OutOfRange ? reinterpret_cast<char*>(&pointer)
                                         : pointer + (probe == Probe::Miss);

  constexpr std::int64_t kBatch = 100'000;
  std::int64_t translated = 0;
  while (state.KeepRunningBatch(kBatch))
    translated += count_translated(pointers.data(), kBatch / kCount);
  expect(state, translated == (probe == Probe::Hit ? state.iterations() : 0),
         "a lookup went wrong");
}

std::string name(const char* probe) {
  return std::string("lookup/indirect/") + probe + "/" + std::to_string(kCount);
}
BENCHMARK_CAPTURE(look_up, , Probe::Hit)->Name(name("hit"));
BENCHMARK_CAPTURE(look_up, , Probe::Miss)->Name(name("miss"));
BENCHMARK_CAPTURE(look_up, , Probe::OutOfRange)->Name(name("out_of_range"));

} // namespace
} // namespace offcheck::bench
