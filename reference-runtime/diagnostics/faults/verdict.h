// Works out from the records what was wrong with an access or a free.
#pragma once

#include "devices/device_fault.h"
#include "diagnostics/faults/ledger.h"

namespace offcheck {

struct Verdict {
  std::string name;      ///< Such as "use after free".
  std::string details{}; ///< Indented lines, with a newline before each.
};

/// All that is known of the program's memory.
struct Evidence {
  const Ledger& ledger;
  std::span<const Record> present{}; ///< From present tables.
};

struct BadAccess {
  int device;
  Address address;
  std::size_t size; ///< That of a page, if the device knows no more.
  DeviceFault::Ground ground = DeviceFault::Ground::Unknown;
  /// The host has memory there, and the device may not use the host's.
  bool is_host_memory = false;
};

Verdict judge_access(const BadAccess& access, const Evidence& evidence);

/// For a free that the ledger has refused.
Verdict judge_free(int device, Address address, MemoryKind kind, const Evidence& evidence);

/// Whether the process has readable memory there.
bool is_readable(Address address);

/// No object lies below this, so an address there came from a null pointer.
inline constexpr Address kNullRegion = 64 << 10;
/// The least that a device gives which knows only the page of a fault.
inline constexpr std::size_t kPage = 4096;

} // namespace offcheck
