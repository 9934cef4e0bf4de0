#pragma once

#include "base/json.h"
#include "bench/bench.h"

namespace offcheck {

constexpr std::string_view kBenchSchema = "offcheck/bench/1";

// Medians and ratios, then the reason for each gap in them.
std::string bench_table(const Measurement& measurement);

// Completes `header`, from document_header(), and writes it atomically.
void write_bench(const fs::path& file, Json header, const Measurement& measurement);

} // namespace offcheck
