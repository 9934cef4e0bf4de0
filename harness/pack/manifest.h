// What an archive holds. This is a stored format, which results-schema/pack.schema.json describes:
// it has types of its own, so that it does not change when the harness's do.
#pragma once

#include "base/json.h"
#include "toolchain/configuration.h"

namespace offcheck {

// Folders and files are named by their path inside the archive, unless they are said not to be.
struct PackedSuite {
  std::string name;
  std::string folder;
  std::string built_from; // Its root on the packing machine.
  Words tests;
};

struct PackedBatch {
  std::string builds;
  Words expectations;
};

struct PackedCompiler {
  std::string path; // On the packing machine.
  std::string version;
  std::string hash;
};

struct PackedToolchain {
  std::string name;
  std::string file; // On the packing machine.
  std::map<std::string, PackedCompiler> compilers;
  std::string default_openmp;
  Words openmp_versions;
};

struct PackedDevice {
  std::string name;
  std::string description;
  bool hardware = false;
  Words tags;
  Environment environment;
  std::string architecture;
  Words also_runs_on;
  std::string probe;
  std::string gpu_variable;
};

struct PackedRuntime {
  std::string name;
  std::string folder;  // Empty if the toolchain does not say where its runtime is.
  std::string library; // A file's name; may be empty.
};

struct PackedConfiguration {
  PackedToolchain toolchain;
  PackedDevice device;
  PackedRuntime runtime;
  Words tags;
  Words flags;
  Environment environment;
  std::map<std::string, std::string> libraries; // By the name that programs ask for.
  std::string benchmarks;                       // Empty for none.
  std::vector<PackedBatch> batches;             // One for each suite.
};

struct Manifest {
  std::string glibc; // The oldest that all its programs run on.
  double build_timeout = 0;
  std::optional<int> skip_status;
  std::vector<PackedSuite> suites;
  std::vector<PackedConfiguration> configurations;
  std::map<std::string, std::string> files; // The hash of every other file.
};

// Without what is carried for it: its runtime's folder, libraries, benchmarks and batches.
PackedConfiguration pack_configuration(const Configuration& configuration);

// Without a runtime, and with compilers that only say what built the programs.
Configuration unpack_configuration(const PackedConfiguration& packed);

// Lists the files that are in `root` now, and writes the manifest there after `header`.
void write_manifest(const fs::path& root, Json header, Manifest manifest);

// Throws Error unless the archive is whole. `built` gets what results say of its origin.
Manifest read_manifest(const fs::path& root, Json& built);

} // namespace offcheck
