// A kernel went wrong on its device. Layers that know more about the program add to the report.
#pragma once

#include "devices/device.h"
#include "diagnostics/error.h"

namespace offcheck {

class DeviceFault : public Error {
public:
  enum class Kind : std::uint8_t {
    Memory, ///< It used an address that it may not.
    Trap,   ///< It trapped, or an assertion failed.
    Other,
  };

  /// What lies at the address, if the device keeps track of its own memory.
  enum class Ground : std::uint8_t {
    Unknown, ///< Or not the device's memory at all.
    Freed,
    Unallocated, ///< Such as a red zone, or the padding of an allocation.
  };

  /// `text` says what the device knows, such as the thread or the vendor's error, but does not name
  /// the kernel.
  DeviceFault(Kind what, const std::string& text, std::optional<Address> where = std::nullopt,
              std::size_t bytes = 1)
      : Error(text), kind(what), address(where), size(bytes) {}

  Kind kind;
  /// Of the access, if the device tells. Some give only its page, and then `size` is the page's.
  std::optional<Address> address;
  std::size_t size;
  Ground ground = Ground::Unknown;
};

} // namespace offcheck
