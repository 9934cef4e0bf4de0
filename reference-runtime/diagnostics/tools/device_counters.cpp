// For a GPU, the compiler gives each function's record a symbol. For x86-64 it only gathers the
// records in a section.
#include "diagnostics/tools/device_counters.h"

#include "abi/virtual_gpu.h"
#include "devices/elf_file.h"
#include "diagnostics/error.h"

#include <algorithm>
#include <climits>
#include <cstring>

namespace offcheck {
namespace {

constexpr std::string_view kRecordPrefix = "__profd_";

std::string_view as_text(std::span<const std::byte> bytes) {
  return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

class Reader {
public:
  explicit Reader(const ImageEvent& event)
      : event_(event), file_(event.bytes), sections_(file_.sections()) {}

  std::optional<Profile> read() && {
    const ElfFile::Section* records = section("__llvm_prf_data");
    // Retargeting drops the sections.
    if (!records && !(is_virtual() && event_.image.find_global("__llvm_prf_nm")))
      return std::nullopt;

    symbols_ = file_.symbols();
    if (symbols_.empty())
      fail("its symbols have been stripped");
    if (const std::string_view version = constant("__llvm_profile_raw_version");
        version.size() == sizeof profile_.version)
      std::memcpy(&profile_.version, version.data(), version.size());
    if (static_cast<std::uint32_t>(profile_.version) != Profile::kFormat)
      fail_format();
    profile_.file_pattern = file_pattern();

    if (records && file_.header().e_machine == EM_X86_64)
      read_section(*records);
    else
      read_symbols();
    return std::move(profile_);
  }

private:
  [[noreturn]] static void fail_format() {
    fail("they are not in version %u of LLVM's format, which clang 19 to 22 use", Profile::kFormat);
  }

  bool is_virtual() const {
    return file_.header().e_machine == EM_X86_64 && file_.header().e_flags != 0;
  }

  const ElfFile::Section* section(std::string_view name) const {
    const auto found = std::ranges::find(sections_, name, &ElfFile::Section::name);
    return found == sections_.end() ? nullptr : &*found;
  }

  /// As the compiler wrote it.
  std::string_view name_of(const ElfFile::Symbol& symbol) const {
    const std::string_view prefix = is_virtual() ? abi::kGpuSymbolPrefix : "";
    return symbol.name.starts_with(prefix) ? symbol.name.substr(prefix.size()) : "";
  }

  /// From the file, as these are often hidden. Empty if there is no such symbol.
  std::string_view constant(std::string_view name) const {
    for (const ElfFile::Symbol& symbol : symbols_) {
      if (name_of(symbol) != name || symbol.row.st_shndx >= sections_.size())
        continue;
      const ElfFile::Section& home = sections_[symbol.row.st_shndx];
      const std::size_t offset = symbol.row.st_value - home.row.sh_addr;
      if (offset < home.bytes.size())
        return as_text(home.bytes).substr(offset, symbol.row.st_size);
    }
    return {};
  }

  std::string file_pattern() const {
    if (!is_virtual()) {
      const std::string_view text = constant("__llvm_profile_filename");
      return std::string(text.substr(0, text.find('\0')));
    }
    // Retargeting leaves it without a symbol, but device-rtl points to it.
    Address address = 0;
    if (const std::optional<Global> pointer = event_.image.find_global("__offcheck_profile_name"))
      event_.device.copy_out(address_of(&address), pointer->address, sizeof address);
    std::string text;
    for (char letter = 0; address && text.size() < PATH_MAX; text += letter) {
      event_.device.copy_out(address_of(&letter), address + text.size(), 1);
      if (letter == '\0')
        break;
    }
    return text;
  }

  void read_section(const ElfFile::Section& records) {
    if (records.row.sh_size % sizeof(ProfileRecord) != 0)
      fail_format();
    const Address first = load_address() + records.row.sh_addr;
    for (std::size_t offset = 0; offset < records.row.sh_size; offset += sizeof(ProfileRecord))
      read_function(first + offset);
    if (const ElfFile::Section* names = section("__llvm_prf_names"))
      profile_.names = as_text(names->bytes);
  }

  /// Each kernel and variable has an offload entry, which the image exports.
  Address load_address() const {
    for (const ElfFile::Symbol& symbol : file_.dynamic_symbols())
      if (ELF64_ST_TYPE(symbol.row.st_info) == STT_OBJECT && symbol.row.st_shndx != SHN_UNDEF)
        if (const std::optional<Global> global = event_.image.find_global(symbol.name))
          return global->address - symbol.row.st_value;
    fail("it exports no variable to find them by");
  }

  // Of several objects' lists of names, the link keeps only one. So the symbols serve instead.
  void read_symbols() {
    for (const ElfFile::Symbol& symbol : symbols_) {
      std::string_view name = name_of(symbol);
      if (!name.starts_with(kRecordPrefix))
        continue;
      const std::optional<Global> global = event_.image.find_global(name);
      if (!global)
        fail("the device does not show '%s'", std::string(name).c_str());
      if (global->size != sizeof(ProfileRecord))
        fail_format();
      read_function(global->address);
      name.remove_prefix(kRecordPrefix.size());
      profile_.add_name(name);
      // That of an inline function may end with the hash of its body.
      const std::string hash = "." + std::to_string(profile_.functions.back().record.function_hash);
      if (name.ends_with(hash))
        profile_.add_name(name.substr(0, name.size() - hash.size()));
    }
  }

  void read_function(Address address) {
    ProfileRecord record{};
    event_.device.copy_out(address_of(&record), address, sizeof record);
    profile_.functions.push_back(
        {record, copy_out(address, record.counters, record.counter_count * profile_.counter_size()),
         copy_out(address, record.bitmap, record.bitmap_size)});
  }

  std::string copy_out(Address record, std::uint64_t distance, std::size_t size) const {
    if (size == 0)
      return {};
    // A kernel that writes where it should not may have reached the record.
    const std::uint64_t extent = image_size();
    if (size > extent || std::min(distance, -distance) > extent)
      fail("a function's record has been overwritten");
    std::string bytes(size, '\0');
    event_.device.copy_out(address_of(bytes.data()), record + distance, size);
    return bytes;
  }

  std::uint64_t image_size() const {
    std::uint64_t size = 0;
    for (const Elf64_Phdr& segment : file_.segments())
      size = std::max(size, segment.p_vaddr + segment.p_memsz);
    return size;
  }

  const ImageEvent& event_;
  ElfFile file_;
  std::vector<ElfFile::Section> sections_;
  std::vector<ElfFile::Symbol> symbols_;
  Profile profile_;
};

} // namespace

std::optional<Profile> read_counters(const ImageEvent& event) {
  return Reader(event).read();
}

} // namespace offcheck
