// What the interop construct hands a program, so that it can use the vendor's own API on a device.
#pragma once

namespace offcheck {

/// The numbers are those of OpenMP's additional definitions.
struct ForeignRuntime {
  int id;
  const char* name;
  int vendor;
  const char* vendor_name;
  // Null where the vendor's API has no such thing.
  void* platform;
  void* device;
  void* context;
};

/// A stream or queue that is the program's alone.
class ForeignQueue {
public:
  virtual ~ForeignQueue() = default;
  virtual void* handle() const = 0;
  /// Until all that the program has put on it is done.
  virtual void wait() = 0;
};

} // namespace offcheck
