// Which AMD processor, in which modes, a code object is built for or a GPU is.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace offcheck {
class ElfFile;
}

namespace offcheck::hsa {

/// In the order of their values in the ELF header.
enum class Feature : std::uint8_t { Unsupported, Any, Off, On };

struct TargetId {
  std::string processor; ///< As in "gfx90a" or "gfx9-4-generic".
  Feature sramecc = Feature::Unsupported;
  Feature xnack = Feature::Unsupported;

  /// As in "gfx90a:sramecc+:xnack-".
  std::string text() const;
};

/// Whether it is for an AMD GPU under the HSA runtime.
bool is_code_object(const ElfFile& file);

/// 2 and upwards. Throws Error unless it is a code object.
int code_object_version(const ElfFile& file);

/// From the ELF header. A processor that is newer than this code is named by its number, as in
/// "unknown processor 0x60". Throws as code_object_version() does.
TargetId target_of(const ElfFile& file);

/// Reads what text() writes, also with the triple before it, as in the name of an agent's ISA.
TargetId parse_target_id(std::string_view text);

/// 0 if a GPU with that ISA cannot run the code. Code for the very processor ranks above generic
/// code, and code for the GPU's own mode above code for any mode.
int rank_target(const TargetId& code, const TargetId& isa);

} // namespace offcheck::hsa
