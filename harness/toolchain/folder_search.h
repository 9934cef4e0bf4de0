#pragma once

#include "base/environment.h"
#include "base/text.h"

namespace offcheck {

class TomlTable;

// How to find something that a device's builds need, and that has no fixed place.
struct FolderSearch {
  std::string description; // As in "the device cuda needs the CUDA toolkit".
  Words variables;         // The first that is set names the folder, and nothing else is tried.
  std::string program;     // Else the folder above the one where PATH has this.
  Words defaults;          // Else these.
  Words files;             // What the folder must hold.
  std::string remedy;
};

// Leaves the placeholders in its defaults.
FolderSearch read_folder_search(const TomlTable& table);

// Throws Error, naming each place that was tried.
fs::path find_folder(const FolderSearch& search, const std::string& device);

} // namespace offcheck
