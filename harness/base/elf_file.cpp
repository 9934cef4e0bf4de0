#include "base/elf_file.h"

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

Words ElfFile::imports() const {
  Words names;
  for (Elf_Scn* table = nullptr; (table = elf_nextscn(elf_, table));) {
    GElf_Shdr header;
    if (!gelf_getshdr(table, &header) || header.sh_type != SHT_DYNSYM)
      continue;
    Elf_Data* data = elf_getdata(table, nullptr);
    GElf_Sym symbol;
    for (int i = 1; gelf_getsym(data, i, &symbol); ++i) {
      const char* name = elf_strptr(elf_, header.sh_link, symbol.st_name);
      if (name && symbol.st_shndx == SHN_UNDEF)
        names.emplace_back(name);
    }
  }
  return names;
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
