#pragma once

#include "toolchain/runtime.h"
#include "toolchain/toolchain.h"

namespace offcheck {

struct Compiler {
  std::string command; // As the toolchain file gives it.
  std::string place;   // Where it does.
  std::string path;    // Empty if it is not installed.
  std::string version; // This and the hash are filled in by identify_compiler().
  std::string hash;
  Flags flags; // The toolchain's and the device's, for this language.
  Steps steps;
};

struct Gpu {
  std::string name;
  std::string uid;
  std::string architecture;
  bool hardware = false; // Not a stand-in driver's.
  int index = 0;         // Among those that the driver shows to programs.
};

// One toolchain, one device and one runtime, with nothing left to look up.
struct Configuration {
  std::string toolchain;
  std::string toolchain_file;
  bool bundled = false;
  std::map<std::string, Compiler> compilers; // By language.
  std::string default_openmp;
  std::map<std::string, Words> openmp_flags;
  Device device;
  Runtime runtime;
  Words tags;
  Words user_flags;             // From --flags.
  Environment user_environment; // From --env.

  std::string architecture; // Empty if the device has no choice of them, or nothing is built.
  Words also_runs_on;       // The other architectures of GPUs that can run its code.
  std::string probe;        // The driver to ask for GPUs, "cuda" or "hsa"; empty for none.
  std::string gpu_variable; // Chooses the GPUs that a program sees; may be empty.
  std::vector<Gpu> gpus;    // Those that can run its code, once they have been looked for.

  std::string name() const { return toolchain + "/" + device.name + "/" + runtime.name; }
};

// What a configuration is wanted for, which decides what has to be installed.
struct Purpose {
  bool builds = true; // Otherwise it gets no compilers, and needs none of the device's folders.
  bool runs = false;  // A device with a probe then needs a GPU.
  std::string runtime = {}; // From --runtime; empty for none.
  Words settings = {};      // From --env.
  Words architectures = {}; // From --arch; those of other devices are passed over.
};

// Leaves the user's flags empty. Throws Error if the device is unusable.
Configuration configure(const Toolchain& toolchain, const std::string& device,
                        const Purpose& purpose = {});

// Throws Error unless each value of --arch belongs to one of the devices; none means all.
void check_architectures(const Words& architectures, const std::vector<Toolchain>& toolchains,
                         const Words& devices);

// Says that `configuration` cannot build `language`.
std::string lack_of_compiler(const Configuration& configuration, const std::string& language);

// Throws Error if the toolchain has no such compiler, or it is not installed.
const Compiler& installed_compiler(const Configuration& configuration, const std::string& language);

// Asks an installed compiler for its version, running it in `scratch`.
void identify_compiler(Compiler& compiler, const fs::path& scratch);

// The version to build at, for a test that needs at least `oldest` (which may be empty). Empty if
// the toolchain has none that is new enough.
std::string openmp_version_for(const Configuration& configuration, const std::string& oldest);

// The values of --env, with the paths in the loader's lists made absolute.
Environment parse_settings(const Words& settings);

// What a program runs in: `base`, then the device's settings, the user's, and the runtime.
Environment program_environment(const Configuration& configuration, Environment base);

// The variables of this process that are known to change how offloading programs behave. Results
// record these and no others.
Environment inherited_settings();

} // namespace offcheck
