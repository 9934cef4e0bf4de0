#include "devices/shared_object.h"

#include "devices/elf_file.h"
#include "diagnostics/error.h"

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <cstring>
#include <dlfcn.h>
#include <link.h>
#include <sys/mman.h>
#include <unistd.h>

namespace offcheck {
namespace {

template <typename Row>
void rewrite(std::vector<std::byte>& bytes, const ElfFile::Located<Row>& located) {
  std::memcpy(bytes.data() + located.offset, &located.row, sizeof(Row));
}

/// A path to an open file that no earlier call has returned. The loader hands back an object that
/// is still loaded under the same path, and descriptor numbers come round again.
std::string unique_path(int file) {
  static std::atomic<unsigned long> serial{0};
  // Not /proc/self, which to a debugger that reads this path means the debugger.
  char process[32] = "self";
  if (ssize_t length = readlink("/proc/self", process, sizeof process - 1); length > 0)
    process[length] = '\0';
  std::string path = format("/proc/%s/fd/", process);
  for (unsigned long bits = serial++; bits != 0; bits /= 2)
    path += bits % 2 ? "./" : "/";
  return path + std::to_string(file);
}

} // namespace

SharedObject::SharedObject(std::vector<std::byte> bytes, Binder binder) {
  prepare(bytes, binder);
  file_ = memfd_create("offcheck-image", MFD_CLOEXEC);
  try {
    open(bytes);
  } catch (const Error&) {
    close(file_);
    throw;
  }
}

SharedObject::~SharedObject() {
  dlclose(handle_);
  close(file_);
}

void SharedObject::prepare(std::vector<std::byte>& bytes, Binder binder) {
  const ElfFile elf(bytes);
  Address code_begin = ~Address{0}, code_end = 0, loaded_end = 0;
  for (const Elf64_Phdr& segment : elf.segments()) {
    if (segment.p_type != PT_LOAD)
      continue;
    loaded_end = std::max(loaded_end, segment.p_vaddr + segment.p_memsz);
    if (segment.p_flags & PF_X) {
      code_begin = std::min(code_begin, segment.p_vaddr);
      code_end = std::max(code_end, segment.p_vaddr + segment.p_memsz);
    }
  }
  whole_ = {0, loaded_end};
  if (code_begin < code_end)
    code_ = {code_begin, code_end - code_begin};
  auto check_inside = [&](Extent extent, std::string_view what) {
    if (extent.offset > loaded_end || extent.size > loaded_end - extent.offset)
      fail("the device image is damaged: %s lies outside it", std::string(what).c_str());
  };

  for (ElfFile::Symbol& symbol : elf.dynamic_symbols()) {
    Elf64_Sym& row = symbol.row;
    const int type = ELF64_ST_TYPE(row.st_info);
    if (row.st_shndx != SHN_UNDEF) {
      if (type != STT_FUNC && type != STT_OBJECT)
        continue;
      check_inside({row.st_value, row.st_size}, symbol.name);
      symbols_.emplace(symbol.name, Symbol{row.st_value, row.st_size, type == STT_FUNC});
    } else if (Address replacement = binder(symbol.name)) {
      // The loader searches for no hidden symbol, and adds nothing to an absolute one. So every
      // kind of reference gets this address, even one in a table of function pointers.
      row.st_other = STV_HIDDEN;
      row.st_shndx = SHN_ABS;
      row.st_value = replacement;
      rewrite(bytes, symbol);
    }
  }

  // Empty the arrays as far as the loader can tell: the device decides when and where they run.
  for (ElfFile::Located<Elf64_Dyn>& tag : elf.dynamic_tags()) {
    const Elf64_Sxword kind = tag.row.d_tag;
    if (kind == DT_INIT_ARRAY || kind == DT_FINI_ARRAY) {
      (kind == DT_INIT_ARRAY ? init_array_ : fini_array_).offset = tag.row.d_un.d_ptr;
    } else if (kind == DT_INIT_ARRAYSZ || kind == DT_FINI_ARRAYSZ) {
      (kind == DT_INIT_ARRAYSZ ? init_array_ : fini_array_).size = tag.row.d_un.d_val;
      tag.row.d_un.d_val = 0;
      rewrite(bytes, tag);
    }
  }
  check_inside(init_array_, "its list of constructors");
  check_inside(fini_array_, "its list of destructors");
}

void SharedObject::open(std::span<const std::byte> bytes) {
  while (!bytes.empty()) {
    ssize_t written = file_ < 0 ? -1 : write(file_, bytes.data(), bytes.size());
    if (written >= 0)
      bytes = bytes.subspan(written);
    else if (errno != EINTR)
      fail("cannot make a file in memory for the device image: %s", std::strerror(errno));
  }
  const std::string path = unique_path(file_);
  handle_ = dlopen(path.c_str(), RTLD_NOW | RTLD_LOCAL);
  if (!handle_) {
    std::string_view why = dlerror();
    if (why.starts_with(path + ": "))
      why.remove_prefix(path.size() + 2);
    fail("cannot load the device image: %s", std::string(why).c_str());
  }
  link_map* map = nullptr;
  dlinfo(handle_, RTLD_DI_LINKMAP, &map);
  load_address_ = map->l_addr;
}

std::optional<SharedObject::Symbol> SharedObject::find(std::string_view name) const {
  auto found = symbols_.find(std::string(name));
  if (found == symbols_.end())
    return std::nullopt;
  Symbol symbol = found->second;
  symbol.address += load_address_;
  return symbol;
}

std::span<const std::byte> SharedObject::bytes_in(Extent extent) const {
  return {static_cast<const std::byte*>(pointer_to(load_address_ + extent.offset)), extent.size};
}

std::vector<SharedObject::Function*> SharedObject::functions_in(Extent array) const {
  auto* first = static_cast<Function**>(pointer_to(load_address_ + array.offset));
  const std::size_t count = array.size / sizeof(Function*);
  return {first, first + count};
}

std::vector<SharedObject::Function*> SharedObject::constructors() const {
  return functions_in(init_array_);
}

std::vector<SharedObject::Function*> SharedObject::destructors() const {
  std::vector<Function*> functions = functions_in(fini_array_);
  std::ranges::reverse(functions);
  return functions;
}

} // namespace offcheck
