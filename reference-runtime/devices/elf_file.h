// A checked view of a 64-bit ELF image in memory.
#pragma once

#include <cstddef>
#include <cstdint>
#include <elf.h>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

struct Elf;

namespace offcheck {

class ElfFile {
public:
  /// A table row, with its place in the image for those who rewrite it.
  template <typename Row>
  struct Located {
    Row row;
    std::size_t offset;
  };
  struct Symbol : Located<Elf64_Sym> {
    std::string_view name;
  };

  struct Section {
    Elf64_Shdr row;
    std::string_view name;
    std::span<const std::byte> bytes; ///< Empty if it takes no room in the file.
  };
  struct Note {
    std::string_view owner;
    std::uint32_t type;
    std::span<const std::byte> bytes;
  };

  static bool has_magic(std::span<const std::byte> bytes);

  /// Throws Error if the image is for 32-bit pointers, or a header points outside it.
  /// `bytes` must outlive the view.
  explicit ElfFile(std::span<const std::byte> bytes);

  const Elf64_Ehdr& header() const { return header_; }
  const std::vector<Elf64_Phdr>& segments() const { return segments_; }
  /// The target's name, for messages.
  std::string machine_name() const;

  /// In the order of their indices.
  std::vector<Section> sections() const;
  /// From its sections, or from its segments if it has no sections.
  std::vector<Note> notes() const;
  /// The full symbol table; empty if it has been stripped.
  std::vector<Symbol> symbols() const;
  std::vector<Symbol> dynamic_symbols() const;
  std::vector<Located<Elf64_Dyn>> dynamic_tags() const;

private:
  std::vector<Symbol> read_symbols(const Elf64_Shdr& table) const;

  std::span<const std::byte> bytes_;
  std::unique_ptr<Elf, int (*)(Elf*)> elf_;
  Elf64_Ehdr header_{};
  std::vector<Elf64_Phdr> segments_;
  std::vector<Elf64_Shdr> sections_;
};

} // namespace offcheck
