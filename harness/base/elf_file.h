#pragma once

#include "base/files.h"
#include "base/text.h"

struct Elf;

namespace offcheck {

// A program or library. A file that is missing, or not ELF, reads as having nothing in it.
class ElfFile {
public:
  explicit ElfFile(const fs::path& file);
  ElfFile(const ElfFile&) = delete;
  ElfFile& operator=(const ElfFile&) = delete;
  ~ElfFile();

  bool is_static_program() const;

  // The symbols that it expects another library to define.
  Words imports() const;

  // Valid while this object lives.
  std::string_view section(std::string_view name) const;

private:
  Descriptor fd_;
  Elf* elf_;
};

} // namespace offcheck
