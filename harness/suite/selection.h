#pragma once

#include "base/files.h"
#include "base/text.h"

namespace offcheck {

struct Suite {
  std::string name;
  fs::path root;
  bool has_marker = false; // Its root holds a lit configuration, so any path inside leads to it.
  bool bundled = false;
  Words tests; // The selected ids, in order.
};

// The suite that `path` is in: the nearest folder at or above it with a lit configuration, or else
// the folder itself, or the one that holds the file. No test is selected.
Suite suite_of(const fs::path& path);

// The tests under `paths`, or in the bundled suites, whose id `filter` matches. Throws Error if
// there are none.
std::vector<Suite> select_tests(const Words& paths, const std::string& filter);

// Folders with these names hold what tests use, and no tests.
const Words& helper_folder_names();

} // namespace offcheck
