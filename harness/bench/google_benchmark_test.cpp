#include "bench/google_benchmark.h"

#include <gmock/gmock.h>

namespace offcheck {
namespace {

Series series_from(const std::string& fields) {
  Series series;
  add_report(R"({"benchmarks": [{"run_name": "copy/8", "run_type": "aggregate"},
                                {"run_name": "copy/8", "run_type": "iteration", )" +
                 fields + "}]}",
             "copy/8", 3, series);
  return series;
}

TEST(GoogleBenchmark, ConvertsToNanosecondsAndKeepsFiniteCounters) {
  const Series series = series_from(R"("iterations": 7, "real_time": 1.5, "cpu_time": 0.5,
      "time_unit": "us", "threads": 1, "bytes_per_second": 9e9, "rate": NaN, "label": "x")");
  ASSERT_EQ(series.samples.size(), 1U);
  const Sample& sample = series.samples[0];
  EXPECT_EQ(sample.round, 3);
  EXPECT_EQ(sample.iterations, 7);
  EXPECT_EQ(sample.real_time_ns, 1500);
  EXPECT_EQ(sample.cpu_time_ns, 500);
  EXPECT_THAT(sample.counters, testing::ElementsAre(testing::Pair("bytes_per_second", 9e9)));
}

TEST(GoogleBenchmark, TellsASkipFromAnError) {
  const Series skipped = series_from(R"("error_occurred": true, "error_message": "skipped: slow")");
  EXPECT_EQ(skipped.status, "skipped");
  EXPECT_EQ(skipped.message, "slow");
  EXPECT_FALSE(skipped.has_failed());
  EXPECT_TRUE(series_from(R"("error_occurred": true, "error_message": "wrong")").has_failed());
}

TEST(GoogleBenchmark, AMissingOrBrokenReportIsAnError) {
  for (const char* report : {"", "{\"benchmarks\": [", "{\"benchmarks\": []}"}) {
    Series series;
    add_report(report, "copy/8", 0, series);
    EXPECT_EQ(series.status, "error") << report;
  }
}

} // namespace
} // namespace offcheck
