#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace offcheck {

// Where a test is: the folder of its attempt, and the root of its suite.
struct Places {
  std::string folder;
  std::string root;
};

// Translates paths between the machine that built a test and the one that runs it.
class Relocation {
public:
  Relocation(Places built, Places here);

  std::string to_here(std::string_view text) const;
  std::string to_built(std::string_view text) const;

  // A file's contents for this machine. Nothing in a binary file may move, so there the folder's
  // path is filled up with slashes, and the root is left alone. Nothing if the path does not fit.
  std::optional<std::string> file_for_here(std::string_view bytes) const;

private:
  Places built_;
  Places here_;
  std::string padded_; // here_.folder, at least as long as built_.folder.
};

} // namespace offcheck
