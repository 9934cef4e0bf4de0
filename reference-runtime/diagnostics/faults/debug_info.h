// What an executable or shared object says about its own code.
#pragma once

#include "devices/device.h"

struct Dwarf;
struct Elf;

namespace offcheck {

/// One function of the source at some address.
struct SourceFrame {
  std::string symbol; ///< Mangled, if it has such a name. Empty if unknown.
  std::string file{};
  unsigned line = 0; ///< 0 if unknown.
  bool is_inlined = false;
};

/// The functions of elfutils' libdw, which is opened only when a report needs it.
struct DwarfReader;

/// Null if that library is missing or too old.
const DwarfReader* open_dwarf_reader(const char* library);

/// It reads the one file, and neither looks for another nor asks a server.
class DebugInfo {
public:
  /// A file that cannot be read knows nothing. Without a reader, only symbols are known.
  DebugInfo(const std::string& path, const DwarfReader* reader);
  ~DebugInfo();
  DebugInfo(const DebugInfo&) = delete;
  DebugInfo& operator=(const DebugInfo&) = delete;

  /// Innermost first, and never empty. `address` is as in the file, before it was loaded.
  std::vector<SourceFrame> frames_at(Address address) const;
  /// The first line that the code at `address` is put down to, or 0. Where a function starts, that
  /// is its heading, and frames_at() may give its first statement.
  unsigned first_line_at(Address address) const;

private:
  std::string symbol_at(Address address) const;

  const DwarfReader* reader_;
  Elf* elf_ = nullptr;
  Dwarf* dwarf_ = nullptr;
};

} // namespace offcheck
