#pragma once

#include "base/files.h"

namespace offcheck {

// The file that `offcheck pack` writes. Its name says how it is compressed.
class ArchiveFile {
public:
  // Throws Error if it could not be written.
  explicit ArchiveFile(const fs::path& given);

  // Of the one folder that it unpacks to.
  const std::string& folder_name() const { return folder_name_; }

  // Replaces the file in one step, and returns its size.
  size_t write(const fs::path& folder, const fs::path& scratch) const;

private:
  fs::path path_;
  std::string folder_name_;
  std::string compression_ = "xz";
};

} // namespace offcheck
