#pragma once

#include "toolchain/toolchain.h"

namespace offcheck {

// An offload runtime: a folder that goes first on LD_LIBRARY_PATH.
struct Runtime {
  std::string name;    // "reference", "system" or the folder's absolute path.
  std::string folder;  // Empty if the toolchain does not say where its own runtime is.
  std::string library; // The file in it; empty if the toolchain does not name one.
  std::string hash;
};

// `choice` is the value of --runtime.
Runtime find_runtime(const Toolchain& toolchain, const std::string& choice);

void select_runtime(Environment& environment, const Runtime& runtime);

// Whether `loaded`, a file that a program really used, belongs to `runtime`.
bool belongs_to(const fs::path& loaded, const Runtime& runtime);

} // namespace offcheck
