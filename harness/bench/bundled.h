// The benchmarks that come with offcheck.
#pragma once

#include "toolchain/configuration.h"

namespace offcheck {

constexpr const char* kBenchmarkToolchain = "llvm-22";

// The folder of the device's programs. Those for a vendor's GPU depend on its architecture and on
// the vendor's tools, so they are built now, in `scratch` and through the cache, which may be
// empty.
fs::path bundled_benchmarks(const Configuration& configuration, const fs::path& cache,
                            const fs::path& scratch);

// The programs in such a folder, and those that they start.
Words benchmark_files(const fs::path& folder);

} // namespace offcheck
