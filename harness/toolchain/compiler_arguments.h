#pragma once

#include "base/files.h"
#include "base/text.h"

namespace offcheck {

// One item of a compiler's command line: a file, or an option with its value.
struct Argument {
  enum class Kind { Source, LinkerInput, LinkerOption, Output, Option };

  Kind kind;
  Words words;
};

// A command line in the style that gcc, clang and flang share, understood just well enough to
// choose a driver and to build several languages into one program.
class CompilerArguments {
public:
  explicit CompilerArguments(const Words& words);

  const std::vector<Argument>& items() const { return items_; }
  Words sources() const;
  Words include_folders() const;

  // The value of -o; empty if there is none.
  std::string output() const;
  bool makes_code() const;
  bool links() const;
  bool makes_program() const;

  bool has_any(const Words& options) const;

  // The same words, with relative paths made absolute so that they work from another folder.
  Words anchored_at(const fs::path& folder) const;

private:
  std::vector<Argument> items_;
};

} // namespace offcheck
