// Host memory that the program has asked to have page-locked. The driver takes each byte only once
// for all GPUs, so pins that overlap or repeat share its registrations.
#pragma once

#include "devices/cuda/context.h"
#include "devices/device.h"

#include <map>

namespace offcheck::cuda {

/// What the driver knows of an address. A context must be current.
struct Pointee {
  Pointee(Context& context, Address address);

  bool is_known() const { return type != 0; }

  unsigned type = 0; ///< A CUmemorytype.
  unsigned is_managed = 0;
  unsigned long long allocation = 0;
  CUdeviceptr on_device = 0;
};

/// Functions that take a context need it to be current.
class PinnedMemory {
public:
  /// Gives the address by which the GPU knows it.
  Address pin(Context& context, Address host, std::size_t size);
  /// Undoes the latest pin that starts there, if there is one.
  void unpin(Context& context, Address host);

  /// The address at which the GPU finds all of the bytes, whoever made them page-locked or managed.
  std::optional<Address> on_device(Context& context, Address host, std::size_t size) const;
  /// How many of the bytes at `host` one copy can take. It may not cross the edge of a
  /// registration.
  std::size_t first_piece(Address host, std::size_t size) const {
    return was_used_.load(std::memory_order_acquire) ? look_up(host, size).size : size;
  }

private:
  struct Piece {
    std::size_t size;
    bool is_registered;
  };

  Piece look_up(Address host, std::size_t size) const;
  void register_piece(Context& context, Address host, std::size_t size);
  void drop_unused(Context& context, Address host, std::size_t size);

  // Both map a start to an end. Changes are made one at a time, under the first mutex, and the
  // driver may wait for kernels during one. So copies take only the second, for the registrations.
  std::mutex change_mutex_;
  std::multimap<Address, Address> pins_;
  mutable std::mutex mutex_;
  std::map<Address, Address> registrations_;
  std::atomic<bool> was_used_{false};
};

} // namespace offcheck::cuda
