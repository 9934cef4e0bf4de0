#pragma once

#include "bench/options.h"
#include "pack/manifest.h"
#include "run/plan.h"

#include <memory>

namespace offcheck {

// The folder of an archive that has been unpacked. Nothing is written there.
class UnpackedArchive {
public:
  // Throws Error unless it is whole.
  explicit UnpackedArchive(const fs::path& root);

  // Where and when it was built, for results.
  const Json& origin() const { return *origin_; }

  // As select_tests(), among its own.
  std::vector<Suite> select(const Words& paths, const std::string& filter) const;

  Plan plan(const RunOptions& options, const fs::path& scratch) const;

  struct Benchmarks {
    fs::path folder;
    std::vector<Configuration> configurations; // One for each runtime.
  };
  Benchmarks benchmarks(const BenchOptions& options, const fs::path& scratch) const;

private:
  struct Choice {
    Words toolchains;
    Words devices;
    Words architectures;
  };

  std::vector<const PackedConfiguration*> matching(const Choice& choice) const;
  Runtime runtime_for(const PackedConfiguration& packed, const std::string& choice) const;

  // Ready for `programs` to run on this machine. An empty `runtime` is the one that was packed.
  Configuration configure(const PackedConfiguration& packed, const std::string& runtime,
                          const Words& settings, Words programs, const fs::path& scratch) const;

  fs::path root_;
  std::shared_ptr<Json> origin_;
  Manifest manifest_;
};

} // namespace offcheck
