// The cost of a launch, by the number of different kernels that the program is using.
#include "support.h"

extern "C" void (*const launchers[])(std::int64_t*);

namespace offcheck::bench {
namespace {

void among_kernels(benchmark::State& state) {
  if (!start_device(state))
    return;
  const DeviceCounter counter;
  ShuffledCycle cycle(state.range(0));
  std::int64_t expected = 0;
  auto launch_next = [&] {
    const std::uint32_t kernel = cycle.next();
    launchers[kernel](counter.address());
    expected += kernel;
  };
  for (std::int64_t first_launch = 0; first_launch < state.range(0); ++first_launch)
    launch_next();
  for (auto _ : state)
    launch_next();
  expect(state, counter.read() == expected, "the wrong kernel ran");
}
BENCHMARK(among_kernels)->Name("lookup/kernel")->Arg(1)->Arg(100)->Arg(10'000);

} // namespace
} // namespace offcheck::bench
