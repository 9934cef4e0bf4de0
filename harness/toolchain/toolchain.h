#pragma once

#include "base/environment.h"
#include "base/text.h"
#include "toolchain/architecture.h"
#include "toolchain/folder_search.h"

#include <map>

namespace offcheck {

struct Flags {
  Words always;
  Words when_linking;
};

// For a driver that cannot turn a source into an object for some device in one command.
struct Steps {
  std::vector<Words> commands; // With {compile}, {source}, {object} and {temporary} still in them.
  Words flags_without_code;    // For commands that only preprocess or check, and need no steps.
};

struct Device {
  std::string name;
  std::string description;
  bool hardware = false; // A physical accelerator: not the CPU, a simulation or a stand-in.
  Words tags;
  Environment environment;

  // Whether it runs a GPU's code on the CPU.
  bool is_virtual() const { return contains(tags, "virtual"); }
};

// A toolchain file, with its placeholders filled in, except for a device's {arch} and folders.
struct Toolchain {
  struct Language {
    std::string compiler;
    std::string place; // "FILE:LINE" of the compiler's name.
    Flags flags;
  };
  struct Target {
    Device device;
    Flags flags;
    std::map<std::string, Flags> language_flags;
    std::map<std::string, Steps> language_steps;
    Words unsupported_languages;
    Words needed_files;
    std::string remedy;            // For when one of those is missing.
    bool system_runtime = true;    // Whether the toolchain's own runtime has the device.
    bool reference_runtime = true; // Whether offcheck's has it.
    Architectures architectures;
    std::map<std::string, FolderSearch> folders; // By the name of their placeholder.
    std::string probe;
    std::string gpu_variable;
  };

  std::string name;
  fs::path file;
  bool bundled = false;
  Words tags;
  Flags flags;
  std::map<std::string, Language> languages;
  std::map<std::string, Target> devices;
  std::string default_openmp;
  std::map<std::string, Words> openmp_flags;
  std::string runtime_library; // The file name that its programs load; may be empty.
  fs::path system_runtime;     // The folder of its own runtime; may be empty.
};

Toolchain read_toolchain(const fs::path& file);

// Newest LLVM first.
std::vector<Toolchain> bundled_toolchains();

// By bundled name or by path. An empty `choice` means the newest LLVM that is installed.
Toolchain find_toolchain(const std::string& choice);

// The device names that mean the same in every toolchain.
const Words& standard_device_names();

} // namespace offcheck
