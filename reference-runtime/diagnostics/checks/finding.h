// One thing that the mapping checks have found, and how each kind is put.
#pragma once

#include "devices/access_tracker.h"
#include "diagnostics/checks/heap_preload.h"
#include "diagnostics/faults/record.h"

namespace offcheck {

struct Entry;

/// What device code did, and in which kernel. A constructor of the image is in none.
struct KernelAccess {
  DeviceAccess access;
  std::string symbol;
  std::string launch; ///< As in "kernel main, line 7 […] on device 0".
};

struct Finding {
  enum class Kind : std::uint8_t {
    UnwrittenData,
    HeapOverrun,
    StaleCopy,
    DroppedResults,
    DeviceFault,
  };

  Kind kind;
  bool is_error;
  int device;
  std::string location; ///< Of the construct, as "file:line:column", or nothing.
  std::string message;
  std::string hint{};
  std::optional<Record> variable{};
  std::string kernel{}; ///< Its symbol.
  std::optional<DeviceAccess> access{};
};

/// For any kind of access but a write.
Finding describe_access(int device, const KernelAccess& done);

/// `section` has the host's address and size.
Finding describe_overrun(const Record& section, const HeapBlock& block);

enum class Ending : std::uint8_t { Unmapped, StillMapped, Global };

/// `writer` is the last kernel that left results there, if the device can tell.
Finding describe_dropped(int device, UnsavedResults results, Ending ending,
                         const std::optional<KernelAccess>& writer);

/// The same for two findings that would tell the user nothing more than one.
std::string identity_of(const Finding& finding);

} // namespace offcheck
