// The program's own memory, page-locked for all GPUs.
#pragma once

#include "devices/device.h"

#include <map>
#include <mutex>

namespace offcheck::hsa {

/// Two locks of the same bytes need not be coherent, and the runtime tells locks apart by their
/// start alone. So a pin inside a lock shares it, whichever device asks.
class PinnedMemory {
public:
  /// Gives the address by which GPUs know it, which need not be the host's.
  Address pin(Address host, std::size_t size);
  /// Does nothing if nothing was pinned at that address.
  void unpin(Address host);
  /// The GPUs' address for these bytes, if they are all in one lock.
  std::optional<Address> find(Address host, std::size_t size) const;

private:
  struct Lock {
    std::size_t size;
    Address agent_address;
    std::size_t pins;
  };
  std::optional<Address> start_of_lock(Address host, std::size_t size) const;

  mutable std::mutex mutex_;
  std::map<Address, Lock> locks_;
  std::multimap<Address, Address> pins_; ///< To the start of the lock.
};

} // namespace offcheck::hsa
