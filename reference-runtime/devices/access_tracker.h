// What a device offers if it sees every access that its code makes. The mapping checks tell it what
// the host does to its memory, and it tells them what kernels did.
#pragma once

#include "devices/device_fault.h"

namespace offcheck {

struct CodePlace {
  std::string function;
  std::string file; ///< Empty without debug information.
  std::uint64_t line = 0;

  /// "f (app.c:12)", or just the function.
  std::string describe() const {
    return file.empty() ? function : function + " (" + file + ":" + std::to_string(line) + ")";
  }
  bool operator==(const CodePlace&) const = default;
};

struct DeviceAccess {
  enum class Kind : std::uint8_t {
    UnwrittenUse, ///< It computed with, or branched on, bytes that nothing has written.
    /// It copied such bytes out of or into an allocation that held nothing else at the kernel's
    /// end.
    UnwrittenValueCopy,
    UnwrittenBlockCopy, ///< Out of one by memcpy, which is also how structs are assigned.
    StaleRead,          ///< It read bytes whose original the host has since changed.
    Write,              ///< It wrote bytes that held no unsaved result.
  };

  Kind kind;
  Address address;
  std::size_t size;
  std::array<std::uint32_t, 3> block, thread;
  std::string who; ///< As in "block 2, thread (3, 0, 1)".
  CodePlace place;
  CodePlace use; ///< For an UnwrittenUse: where the value that was read came to matter.
};

/// Is called on the thread that ran the kernel, when that has ended.
class AccessListener {
public:
  virtual ~AccessListener() = default;
  /// For the first of each kind in each allocation.
  virtual void accessed(const DeviceAccess& access) = 0;
  /// The fault is thrown when this returns.
  virtual void faulted(const DeviceFault& fault) = 0;
  /// An image was loaded whose accesses it cannot see, so it reports no more.
  virtual void lost_track() = 0;
};

/// The host's storage behind some device memory.
class HostOriginal {
public:
  virtual ~HostOriginal() = default;
  /// If any of the bytes from `offset` on has changed since it was last copied or asked about,
  /// gives what they were and what they are. It may be called on a small stack.
  virtual bool find_changes(std::size_t offset, std::span<std::uint8_t> before,
                            std::span<std::uint8_t> now) noexcept = 0;
};

/// Results are bytes that device code has written, and are saved by being copied elsewhere.
struct UnsavedResults {
  Address first = 0;
  std::size_t count = 0;
};

/// Each range is in device addresses. Memory counts as written until it is said not to be.
class AccessTracker {
public:
  virtual ~AccessTracker() = default;

  /// Before the device's first image is loaded.
  virtual void start(AccessListener& listener) = 0;

  virtual void set_unwritten(Address address, std::size_t size) = 0;
  /// It now holds what the host put there.
  virtual void set_filled(Address address, std::size_t size) = 0;
  virtual void set_saved(Address address, std::size_t size) = 0;
  /// It now holds what `owner`, which may be this tracker, has at `source`.
  virtual void set_like(Address address, std::size_t size, AccessTracker& owner,
                        Address source) = 0;
  virtual UnsavedResults find_unsaved(Address address, std::size_t size) = 0;

  /// From the next kernel on, reads of the range are compared with the original.
  virtual void watch(Address address, std::size_t size, std::shared_ptr<HostOriginal> original) = 0;
  virtual void unwatch(Address address) = 0;
};

} // namespace offcheck
