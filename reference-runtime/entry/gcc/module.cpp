#include "entry/gcc/module.h"

#include "diagnostics/error.h"
#include "entry/gcc/gomp.h"

#include <algorithm>
#include <cstring>
#include <unordered_map>
#include <unordered_set>

namespace offcheck::gcc {
namespace {

bool is_table(const ElfFile::Section& section) {
  constexpr auto kFlags = SHF_ALLOC | SHF_WRITE;
  return (section.name == gomp::kRegionSection || section.name == gomp::kVariableSection) &&
         section.row.sh_size != 0 && (section.row.sh_flags & kFlags) == kFlags;
}

/// A library that has only functions needs a copy on each device if they can tell where they run.
bool asks_for_identity(const ElfFile::Symbol& symbol) {
  return symbol.row.st_shndx == SHN_UNDEF && (symbol.name.starts_with("omp_is_initial_device") ||
                                              symbol.name.starts_with("omp_get_device_num"));
}

template <typename Row>
void rewrite(std::span<std::byte> file, std::size_t offset, const Row& row) {
  std::memcpy(file.data() + offset, &row, sizeof row);
}

} // namespace

std::shared_ptr<const Module> Module::read(const dl_phdr_info& object) {
  auto module = std::make_shared<Module>();
  module->file_ = map_file_of(object);
  const ElfFile elf(module->file_.bytes);
  if (elf.sections().empty() || (std::ranges::none_of(elf.sections(), is_table) &&
                                 std::ranges::none_of(elf.dynamic_symbols(), asks_for_identity)))
    return nullptr;

  module->name = object.dlpi_name;
  module->load_address = object.dlpi_addr;
  module->begin = ~Address{0};
  for (const Elf64_Phdr& segment : elf.segments()) {
    if (segment.p_type == PT_LOAD) {
      module->begin = std::min(module->begin, object.dlpi_addr + segment.p_vaddr);
      module->end = std::max(module->end, object.dlpi_addr + segment.p_vaddr + segment.p_memsz);
    }
  }
  if (elf.header().e_type != ET_DYN)
    fail("it is not position-independent; link it without -no-pie");
  module->read_tables(elf);
  module->read_references(elf);
  module->make_loadable(elf);
  return module;
}

void Module::read_tables(const ElfFile& elf) {
  std::unordered_map<Address, ElfFile::Symbol> symbols;
  for (const auto& table : {elf.symbols(), elf.dynamic_symbols()})
    for (const ElfFile::Symbol& symbol : table)
      if (symbol.row.st_shndx != SHN_UNDEF && symbol.row.st_size != 0 &&
          ELF64_ST_TYPE(symbol.row.st_info) != STT_TLS)
        symbols.try_emplace(load_address + symbol.row.st_value, symbol);

  // An inline function or a common block is listed by each file that has it.
  std::unordered_set<Address> seen;
  std::unordered_set<std::string> names;
  auto add = [&](std::vector<Symbol>& list, Address row, std::size_t size, bool is_link) {
    const Address host = *static_cast<const Address*>(pointer_to(load_address + row));
    if (!host || !seen.insert(host).second)
      return;
    const auto known = symbols.find(host);
    std::string text = known == symbols.end() ? format("offset_%#zx", host - load_address)
                                              : std::string(known->second.name);
    // Static variables and functions of different files may share a name.
    if (!names.insert(text).second)
      text += format(".%zu", seen.size());
    if (&list == &regions && known != symbols.end())
      size = known->second.row.st_size;
    list.push_back({std::move(text), host, size, row, is_link});
  };

  for (const ElfFile::Section& section : elf.sections()) {
    if (!is_table(section))
      continue;
    const Address first = section.row.sh_addr, last = first + section.row.sh_size;
    if (section.name == gomp::kRegionSection) {
      for (Address row = first; row < last; row += sizeof(Address))
        add(regions, row, 0, false);
    } else {
      for (Address row = first; row < last; row += sizeof(gomp::Variable)) {
        const auto size = static_cast<const gomp::Variable*>(pointer_to(load_address + row))->size;
        if (const std::size_t bytes = size & ~gomp::Variable::kLink)
          add(variables, row, bytes, bytes != size);
      }
    }
    mark_ = static_cast<Address*>(pointer_to(load_address + first));
  }
  if (mark_)
    *mark_ = 0;
}

void Module::read_references(const ElfFile& elf) {
  for (const ElfFile::Section& section : elf.sections()) {
    if (section.row.sh_type != SHT_RELA || !(section.row.sh_flags & SHF_ALLOC))
      continue;
    Elf64_Rela row;
    for (auto rest = section.bytes; rest.size() >= sizeof row; rest = rest.subspan(sizeof row)) {
      std::memcpy(&row, rest.data(), sizeof row);
      const auto type = ELF64_R_TYPE(row.r_info);
      if (type == R_X86_64_GLOB_DAT)
        references.push_back(
            {row.r_offset, *static_cast<const Address*>(pointer_to(load_address + row.r_offset))});
      else if (type == R_X86_64_JUMP_SLOT || type == R_X86_64_64)
        references.push_back({row.r_offset, 0});
    }
  }
}

void Module::make_loadable(const ElfFile& elf) {
  // A copy has no entry point, so that field is free to say whose copy it is.
  Elf64_Ehdr header = elf.header();
  header.e_entry = begin;
  rewrite(file_.bytes, 0, header);

  // Its references are changed after the loader has made them.
  std::size_t offset = header.e_phoff;
  for (Elf64_Phdr segment : elf.segments()) {
    if (segment.p_type == PT_GNU_RELRO) {
      segment.p_memsz = 0;
      rewrite(file_.bytes, offset, segment);
    }
    offset += sizeof segment;
  }

  for (auto [tag, place] : elf.dynamic_tags()) {
    if (tag.d_tag == DT_FLAGS_1)
      tag.d_un.d_val &= ~Elf64_Xword{DF_1_PIE | DF_1_NODELETE};
    // The loader would hand a copy that had the name to the next dlopen, and would run these. The
    // tag that takes their place means nothing to it.
    else if (tag.d_tag == DT_SONAME || tag.d_tag == DT_PREINIT_ARRAY || tag.d_tag == DT_INIT ||
             tag.d_tag == DT_FINI)
      tag.d_tag = DT_CHECKSUM;
    rewrite(file_.bytes, place, tag);
  }

  // A library's references to itself would otherwise lead to the host's copy. An executable's have
  // been settled by the linker.
  for (ElfFile::Symbol& symbol : elf.dynamic_symbols()) {
    if (!name.empty() && symbol.row.st_shndx != SHN_UNDEF &&
        ELF64_ST_TYPE(symbol.row.st_info) != STT_TLS) {
      symbol.row.st_other = STV_HIDDEN;
      rewrite(file_.bytes, symbol.offset, symbol.row);
    }
  }

  // Without their names the tables do not make a copy look like one more module.
  offset = header.e_shoff;
  for (ElfFile::Section& section : elf.sections()) {
    if (is_table(section)) {
      section.row.sh_name = 0;
      rewrite(file_.bytes, offset, section.row);
    }
    offset += sizeof section.row;
  }
}

bool Module::is(const dl_phdr_info& object) const {
  if (object.dlpi_addr != load_address || name != object.dlpi_name)
    return false;
  // Another file of the same name need not reach as far as the mark.
  const auto holds_mark = [&](const Elf64_Phdr& segment) {
    return segment.p_type == PT_LOAD &&
           address_of(mark_) - load_address - segment.p_vaddr < segment.p_memsz;
  };
  return !mark_ ||
         (std::ranges::any_of(std::span(object.dlpi_phdr, object.dlpi_phnum), holds_mark) &&
          *mark_ == 0);
}

Library Module::library() const {
  Library library{begin, {file_.bytes}, {}};
  for (const Symbol& region : regions)
    library.entries.push_back({EntryKind::Kernel, region.host, 0, region.name});
  for (const Symbol& variable : variables)
    if (!variable.is_link)
      library.entries.push_back({EntryKind::Global, variable.host, variable.size, variable.name});
  return library;
}

} // namespace offcheck::gcc
