// The cost of mapping and unmapping.
#include "support.h"

#include <algorithm>
#include <fstream>
#include <thread>
#include <unistd.h>

namespace offcheck::bench {
namespace {

/// Maps 64 bytes, and copies them both ways.
void round_trip(std::int64_t (&data)[8]) {
#pragma omp target enter data map(to : data)
#pragma omp target exit data map(from : data)
}

/// Whether round_trip's two directives really carry data to the device and back.
bool round_trip_works(std::int64_t (&data)[8]) {
  data[7] = 5;
#pragma omp target enter data map(to : data)
  data[7] = 0;
#pragma omp target exit data map(from : data)
  return data[7] == 5 && !is_present(data);
}

void new_data(benchmark::State& state) {
  if (!start_device(state))
    return;
  alignas(64) std::int64_t data[8] = {};
  for (auto _ : state)
    round_trip(data);
  expect(state, round_trip_works(data), "the data did not make the round trip");
}
BENCHMARK(new_data)->Name("mapping/enter_exit/new");
// Each thread has data of its own, so they compete only for the table.
BENCHMARK(new_data)
    ->Name("mapping/threads")
    ->ThreadRange(1, static_cast<int>(std::max(std::thread::hardware_concurrency(), 2U)))
    ->UseRealTime();

void present_data(benchmark::State& state) {
  if (!start_device(state))
    return;
  std::int64_t data[8] = {};
#pragma omp target enter data map(to : data)
  data[0] = 9;
  for (auto _ : state)
    round_trip(data);
  expect(state, is_present(data) && data[0] == 9, "present data was unmapped or copied");
#pragma omp target exit data map(release : data)
  expect(state, !is_present(data), "a reference was left behind");
}
BENCHMARK(present_data)->Name("mapping/enter_exit/present");

void members(benchmark::State& state) {
  if (!start_device(state))
    return;
  struct {
    std::int64_t step, skipped[4], total, scale, last;
  } record = {2, {}, 0, 3, 0};
  for (auto _ : state) {
#pragma omp target map(to : record.step, record.scale) map(record.total) map(from : record.last)
    record.last = record.total += record.step * record.scale;
  }
  expect(state, record.last == 6 * state.iterations(), "a member was lost");
}
BENCHMARK(members)->Name("mapping/members");

struct Vector {
  int length;
  double* values;
};

void attachment(benchmark::State& state) {
  if (!start_device(state))
    return;
  double values[8] = {};
  Vector vector = {8, values};
  for (auto _ : state) {
#pragma omp target map(vector, vector.values[0 : 8])
    ++vector.values[vector.length - 1];
  }
  expect(state, vector.values == values && values[7] == static_cast<double>(state.iterations()),
         "the pointer was not attached, or not restored");
}
BENCHMARK(attachment)->Name("mapping/attachment");

#pragma omp declare mapper(deep : Vector v) map(v, v.values[0 : v.length])

constexpr int kRowLength = 4;

/// Seconds for one deep copy of `count` structs there and back, through a kernel that uses each.
double deep_copy(Vector* rows, std::int64_t count) {
  const double start = omp_get_wtime();
#pragma omp target map(mapper(deep), tofrom : rows[0 : count])
  for (std::int64_t row = 0; row < count; ++row)
    ++rows[row].values[kRowLength - 1];
  return omp_get_wtime() - start;
}

struct Rows {
  explicit Rows(std::int64_t count) : values(count * kRowLength), rows(count) {
    for (std::int64_t row = 0; row < count; ++row)
      rows[row] = {kRowLength, &values[row * kRowLength]};
  }
  std::vector<double> values;
  std::vector<Vector> rows;
};

void mapper(benchmark::State& state) {
  if (!start_device(state))
    return;
  const std::int64_t count = state.range(0);
  // A runtime whose time grows with the square would take hours over the long arrays.
  if (constexpr std::int64_t kTrial = 4000; count > kTrial) {
    Rows trial(kTrial);
    if (deep_copy(trial.rows.data(), kTrial) > 0.1)
      return state.SkipWithError("skipped: 4,000 structs already take over 100 ms");
  }
  Rows data(count);
  for (auto _ : state)
    deep_copy(data.rows.data(), count);
  state.SetItemsProcessed(state.iterations() * count);
  expect(state,
         std::ranges::all_of(data.rows,
                             [&](const Vector& row) {
                               return row.values[kRowLength - 1] ==
                                      static_cast<double>(state.iterations());
                             }),
         "a row was lost");
}
BENCHMARK(mapper)->Name("mapping/mapper")->Arg(40)->Arg(4000)->Arg(64000)->Arg(1000000);

double resident_bytes() {
  double total = 0, resident = 0;
  std::ifstream("/proc/self/statm") >> total >> resident;
  return resident * static_cast<double>(sysconf(_SC_PAGESIZE));
}

void memory_growth(benchmark::State& state) {
  if (!start_device(state))
    return;
  struct Slot {
    std::int64_t data[8];
  };
  std::vector<Slot> slots(1024);
  for (Slot& slot : slots)
    round_trip(slot.data);
  resident_bytes(); // Its own first call takes memory.
  const double before = resident_bytes();
  for (std::size_t cycle = 0; auto _ : state)
    round_trip(slots[cycle++ % slots.size()].data);
  state.counters["resident_growth_bytes"] = resident_bytes() - before;
  expect(state, round_trip_works(slots[0].data), "the data did not make the round trip");
}
BENCHMARK(memory_growth)->Name("mapping/memory_growth")->Iterations(10'000'000);

} // namespace
} // namespace offcheck::bench
