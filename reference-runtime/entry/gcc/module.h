// An executable or shared library that GCC built with device code in it.
//
// GCC compiles a target region as an ordinary function of the host, and lists the regions and the
// `declare target` variables in two sections. So the module's own file is its device image: a
// device loads it a second time, and finds everything at the same offset as on the host.
#pragma once

#include "devices/elf_file.h"
#include "entry/gcc/module_file.h"
#include "images/library.h"

namespace offcheck::gcc {

class Module {
public:
  struct Symbol {
    std::string name; ///< No other in the module has it.
    Address host;
    std::size_t size; ///< Of a region, 0 if the file has no symbol table.
    Address row;      ///< Where its table holds `host`, as an offset.
    bool is_link;
  };
  /// A word that the loader fills with the address of a symbol.
  struct Reference {
    Address offset;
    /// What the host's copy of the word holds, or 0 if that may have changed or be unresolved.
    Address host_value;
  };

  /// Null if the object has no device code. Throws Error if no device can load it.
  /// To be called while the object cannot be unloaded.
  static std::shared_ptr<const Module> read(const dl_phdr_info& object);

  Library library() const;
  /// The key of the library that an image is for.
  static Address key_of(const ElfFile& image) { return image.header().e_entry; }

  /// Whether `object` is still this very load of the file, and not a later one in the same place.
  bool is(const dl_phdr_info& object) const;
  bool contains(Address host) const { return begin <= host && host < end; }

  std::string name; ///< As the loader knows it; empty for the executable.
  Address load_address = 0, begin = 0, end = 0;
  std::vector<Symbol> regions, variables;
  std::vector<Reference> references;

private:
  void read_tables(const ElfFile& elf);
  void read_references(const ElfFile& elf);
  void make_loadable(const ElfFile& elf);

  MappedFile file_;
  /// The first word of a table. Nothing else reads it, and it is cleared to mark this load.
  Address* mark_ = nullptr;
};

} // namespace offcheck::gcc
