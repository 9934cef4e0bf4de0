#include "diagnostics/faults/debug_info.h"

#include "devices/vendor_library.h"
#include "diagnostics/error.h"

#include <dwarf.h>
#include <elfutils/libdw.h>
#include <fcntl.h>
#include <gelf.h>
#include <unistd.h>

// None is of libdwfl, the part that may ask a debuginfod server.
#define OFFCHECK_DWARF_FUNCTIONS(each)                                                             \
  each(begin_elf) each(end) each(get_units) each(haspc) each(child) each(siblingof) each(tag)      \
      each(attr_integrate) each(formstring) each(formudata) each(getsrc_die) each(lineno)          \
          each(linesrc) each(getsrcfiles) each(filesrc) each(getsrclines) each(onesrcline)         \
              each(lineaddr) each(lineendsequence)

namespace offcheck {

struct DwarfReader {
#define OFFCHECK_DECLARE(name) decltype(&::dwarf_##name) name;
  OFFCHECK_DWARF_FUNCTIONS(OFFCHECK_DECLARE)
#undef OFFCHECK_DECLARE
};

namespace {

/// One compilation unit.
class Unit {
public:
  Unit(const DwarfReader& dwarf, Dwarf_Die top) : dwarf_(dwarf), top_(top) {}

  /// The outermost frame is left without a symbol if the unit does not describe its function.
  std::vector<SourceFrame> frames_at(Address address) {
    std::vector<SourceFrame> frames(1);
    if (Dwarf_Line* row = dwarf_.getsrc_die(&top_, address)) {
      int line = 0;
      dwarf_.lineno(row, &line);
      place(frames.back(), dwarf_.linesrc(row, nullptr, nullptr), line);
    }
    std::vector<Dwarf_Die> functions;
    find_functions(top_, address, functions);
    for (; !functions.empty(); functions.pop_back()) {
      Dwarf_Die& function = functions.back();
      frames.back().symbol = name_of(function);
      if (dwarf_.tag(&function) == DW_TAG_subprogram)
        break;
      frames.back().is_inlined = true;
      place(frames.emplace_back(), file(number(function, DW_AT_call_file)),
            number(function, DW_AT_call_line));
    }
    return frames;
  }

  unsigned first_line_at(Address address) {
    Dwarf_Lines* rows = nullptr;
    std::size_t count = 0;
    if (dwarf_.getsrclines(&top_, &rows, &count) != 0)
      return 0;
    for (std::size_t index = 0; index < count; ++index) {
      Dwarf_Line* row = dwarf_.onesrcline(rows, index);
      Dwarf_Addr start = 0;
      bool is_end = false;
      int line = 0;
      if (dwarf_.lineaddr(row, &start) == 0 && start == address &&
          dwarf_.lineendsequence(row, &is_end) == 0 && !is_end && dwarf_.lineno(row, &line) == 0)
        return line;
    }
    return 0;
  }

private:
  /// Adds the functions that hold the address, outermost first. GCC and Fortran put a function
  /// inside one whose code lies elsewhere, so no branch can be passed over.
  bool find_functions(Dwarf_Die parent, Address address, std::vector<Dwarf_Die>& functions) {
    Dwarf_Die die;
    for (int status = dwarf_.child(&parent, &die); status == 0;
         status = dwarf_.siblingof(&die, &die)) {
      const int tag = dwarf_.tag(&die);
      const bool holds = (tag == DW_TAG_subprogram || tag == DW_TAG_inlined_subroutine) &&
                         dwarf_.haspc(&die, address) == 1;
      if (holds)
        functions.push_back(die);
      if (find_functions(die, address, functions) || holds)
        return true;
    }
    return false;
  }

  std::string name_of(Dwarf_Die& function) {
    Dwarf_Attribute attribute;
    for (unsigned kind : {DW_AT_linkage_name, DW_AT_name})
      if (const char* name = dwarf_.formstring(dwarf_.attr_integrate(&function, kind, &attribute)))
        return name;
    return {};
  }

  Dwarf_Word number(Dwarf_Die& die, unsigned kind) {
    Dwarf_Attribute attribute;
    Dwarf_Word value = 0;
    dwarf_.formudata(dwarf_.attr_integrate(&die, kind, &attribute), &value);
    return value;
  }

  const char* file(Dwarf_Word index) {
    Dwarf_Files* files = nullptr;
    std::size_t count = 0;
    return dwarf_.getsrcfiles(&top_, &files, &count) == 0 && index < count
               ? dwarf_.filesrc(files, index, nullptr, nullptr)
               : nullptr;
  }

  static void place(SourceFrame& frame, const char* path, Dwarf_Word line) {
    if (path) {
      frame.file = path;
      frame.line = static_cast<unsigned>(line);
    }
  }

  const DwarfReader& dwarf_;
  Dwarf_Die top_;
};

// clang writes no table of address ranges, so each unit is asked.
std::optional<Unit> find_unit(const DwarfReader* reader, Dwarf* dwarf, Address address) {
  Dwarf_CU* unit = nullptr;
  Dwarf_Die top;
  while (dwarf && reader->get_units(dwarf, unit, &unit, nullptr, nullptr, &top, nullptr) == 0)
    if (reader->haspc(&top, address) == 1)
      return Unit(*reader, top);
  return std::nullopt;
}

} // namespace

const DwarfReader* open_dwarf_reader(const char* library) {
  try {
    const VendorLibrary opened("libdw", {library});
    auto reader = std::make_unique<DwarfReader>();
#define OFFCHECK_REQUIRE(name) opened.require(reader->name, "dwarf_" #name);
    OFFCHECK_DWARF_FUNCTIONS(OFFCHECK_REQUIRE)
#undef OFFCHECK_REQUIRE
    return reader.release();
  } catch (const Error&) {
    return nullptr;
  }
}

DebugInfo::DebugInfo(const std::string& path, const DwarfReader* reader) : reader_(reader) {
  const int file = open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (file < 0)
    return;
  elf_version(EV_CURRENT);
  elf_ = elf_begin(file, ELF_C_READ_MMAP, nullptr);
  elf_cntl(elf_, ELF_C_FDREAD);
  close(file);
  if (elf_ && reader_)
    dwarf_ = reader_->begin_elf(elf_, DWARF_C_READ, nullptr);
}

DebugInfo::~DebugInfo() {
  if (dwarf_)
    reader_->end(dwarf_);
  elf_end(elf_);
}

std::vector<SourceFrame> DebugInfo::frames_at(Address address) const {
  std::optional<Unit> unit = find_unit(reader_, dwarf_, address);
  std::vector<SourceFrame> frames = unit ? unit->frames_at(address) : std::vector<SourceFrame>(1);
  // The symbol table has the mangled name also of a function that is local to its file.
  if (std::string symbol = symbol_at(address); !symbol.empty())
    frames.back().symbol = std::move(symbol);
  return frames;
}

unsigned DebugInfo::first_line_at(Address address) const {
  std::optional<Unit> unit = find_unit(reader_, dwarf_, address);
  return unit ? unit->first_line_at(address) : 0;
}

std::string DebugInfo::symbol_at(Address address) const {
  for (Elf_Scn* section = nullptr; elf_ && (section = elf_nextscn(elf_, section));) {
    GElf_Shdr header;
    if (!gelf_getshdr(section, &header) ||
        (header.sh_type != SHT_SYMTAB && header.sh_type != SHT_DYNSYM))
      continue;
    Elf_Data* table = elf_getdata(section, nullptr);
    GElf_Sym symbol;
    for (int index = 0; gelf_getsym(table, index, &symbol); ++index)
      if (GELF_ST_TYPE(symbol.st_info) == STT_FUNC && address - symbol.st_value < symbol.st_size)
        if (const char* name = elf_strptr(elf_, header.sh_link, symbol.st_name))
          return name;
  }
  return {};
}

} // namespace offcheck
