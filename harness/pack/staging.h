#pragma once

#include "base/files.h"
#include "base/text.h"

#include <map>

namespace offcheck {

// The folder that becomes an archive. Names are paths inside it. It holds no links.
class Staging {
public:
  explicit Staging(fs::path root) : root_(std::move(root)) {}

  const fs::path& root() const { return root_; }

  // Copies a file, or a folder with all that it holds. A name that is taken keeps its file.
  void copy(const fs::path& from, const fs::path& name) const;

  // The same for what is other people's work, whose licence must go with it.
  void borrow(const fs::path& from, const fs::path& name);
  const std::map<std::string, fs::path>& borrowed() const { return borrowed_; }

  void write(const fs::path& name, std::string_view bytes, unsigned mode = 0666) const;

private:
  fs::path root_;
  std::map<std::string, fs::path> borrowed_;
};

// The paths of the regular files at or below `place`, in order.
Words files_under(const fs::path& place);

} // namespace offcheck
