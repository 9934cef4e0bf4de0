// Which GPUs a device can build for. An architecture is a name, which may be followed by features
// that are on or off, as in "gfx90a:xnack+".
#pragma once

#include "base/text.h"

#include <map>

namespace offcheck {

class TomlTable;

struct Architectures {
  std::map<std::string, Words> choices; // Each name, with the other GPUs that can run its code.
  Words features;
  std::string fallback; // For a machine without a GPU.
  Words check;          // A command that fails if the installed tools lack the architecture.
  std::string note;     // Why there are no other choices.

  bool offers(const std::string& architecture) const;
  // The choices and the note, to end a sentence.
  std::string describe() const;
};

// Leaves the placeholders in its check.
Architectures read_architectures(const TomlTable& table);

std::string without_features(const std::string& architecture);

// Whether code for `architecture` runs on `gpu`. `others` are the names that do, beside its own.
bool runs_on(const std::string& architecture, const Words& others, const std::string& gpu);

} // namespace offcheck
