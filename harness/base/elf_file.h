#pragma once

#include "base/files.h"
#include "base/text.h"

#include <map>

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
  Words exports() const;

  // The libraries that it is linked to, each with the symbol versions that it must define.
  std::map<std::string, Words> needs() const;

  // The symbol versions that it defines.
  Words versions() const;

  // The loader that starts it; empty if it has none.
  std::string interpreter() const;

  // Valid while this object lives.
  std::string_view section(std::string_view name) const;

private:
  Descriptor fd_;
  Elf* elf_;
};

} // namespace offcheck
