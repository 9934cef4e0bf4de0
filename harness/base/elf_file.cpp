#include "base/elf_file.h"

#include <climits>
#include <fcntl.h>
#include <gelf.h>

namespace offcheck {

ElfFile::ElfFile(const fs::path& file) : fd_(open_file(file, O_RDONLY | O_NONBLOCK)) {
  elf_version(EV_CURRENT);
  elf_ = elf_begin(fd_.get(), ELF_C_READ, nullptr);
}

ElfFile::~ElfFile() {
  elf_end(elf_);
}

bool ElfFile::is_static_program() const {
  size_t count = 0;
  if (elf_kind(elf_) != ELF_K_ELF || elf_getphdrnum(elf_, &count) != 0)
    return false;
  for (size_t i = 0; i < count; ++i) {
    GElf_Phdr segment;
    if (gelf_getphdr(elf_, static_cast<int>(i), &segment) && segment.p_type == PT_INTERP)
      return false;
  }
  return true;
}

namespace {

// A section, and the one that holds its names.
struct Table {
  Table(Elf* file, Elf64_Word type) : elf(file) {
    for (Elf_Scn* section = nullptr; !data && (section = elf_nextscn(elf, section));)
      if (gelf_getshdr(section, &header) && header.sh_type == type)
        data = elf_getdata(section, nullptr);
  }

  std::string name(size_t offset) const {
    const char* text = elf_strptr(elf, header.sh_link, offset);
    return text ? text : "";
  }

  Elf* elf;
  GElf_Shdr header{};
  Elf_Data* data = nullptr;
};

Words dynamic_symbols(Elf* elf, bool defined) {
  const Table table(elf, SHT_DYNSYM);
  Words names;
  GElf_Sym symbol;
  for (int i = 1; gelf_getsym(table.data, i, &symbol); ++i)
    if ((symbol.st_shndx != SHN_UNDEF) == defined)
      names.push_back(table.name(symbol.st_name));
  return names;
}

// Entries of version tables are chained by offsets, and the last has 0.
int following(int offset, Elf64_Word step) {
  return step == 0 || step > INT_MAX - static_cast<Elf64_Word>(offset)
             ? -1
             : offset + static_cast<int>(step);
}

} // namespace

Words ElfFile::imports() const {
  return dynamic_symbols(elf_, false);
}

Words ElfFile::exports() const {
  return dynamic_symbols(elf_, true);
}

std::map<std::string, Words> ElfFile::needs() const {
  std::map<std::string, Words> libraries;
  const Table dynamic(elf_, SHT_DYNAMIC);
  GElf_Dyn entry;
  for (int i = 0; gelf_getdyn(dynamic.data, i, &entry); ++i)
    if (entry.d_tag == DT_NEEDED)
      libraries[dynamic.name(entry.d_un.d_val)];
  const Table table(elf_, SHT_GNU_verneed);
  GElf_Verneed library;
  GElf_Vernaux version;
  for (int at = 0; gelf_getverneed(table.data, at, &library); at = following(at, library.vn_next))
    for (int next = following(at, library.vn_aux); gelf_getvernaux(table.data, next, &version);
         next = following(next, version.vna_next))
      libraries[table.name(library.vn_file)].push_back(table.name(version.vna_name));
  return libraries;
}

Words ElfFile::versions() const {
  const Table table(elf_, SHT_GNU_verdef);
  Words names;
  GElf_Verdef version;
  GElf_Verdaux name;
  for (int at = 0; gelf_getverdef(table.data, at, &version); at = following(at, version.vd_next))
    if (gelf_getverdaux(table.data, following(at, version.vd_aux), &name))
      names.push_back(table.name(name.vda_name));
  return names;
}

std::string ElfFile::interpreter() const {
  const std::string_view path = section(".interp");
  return std::string(path.substr(0, path.find('\0')));
}

std::string_view ElfFile::section(std::string_view name) const {
  size_t names = 0;
  if (elf_getshdrstrndx(elf_, &names) != 0)
    return {};
  for (Elf_Scn* candidate = nullptr; (candidate = elf_nextscn(elf_, candidate));) {
    GElf_Shdr header;
    const char* found =
        gelf_getshdr(candidate, &header) ? elf_strptr(elf_, names, header.sh_name) : nullptr;
    if (!found || name != found)
      continue;
    if (Elf_Data* data = elf_getdata(candidate, nullptr); data && data->d_buf)
      return {static_cast<const char*>(data->d_buf), data->d_size};
  }
  return {};
}

} // namespace offcheck
