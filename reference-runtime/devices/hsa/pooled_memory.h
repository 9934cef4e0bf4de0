// Memory from one of the HSA runtime's pools, with the rights of GPUs to use it.
#pragma once

#include "devices/hsa/api.h"
#include "devices/memory_pool.h"

namespace offcheck::hsa {

class PooledMemory {
public:
  /// `guests` are allowed to use each allocation, besides the agent that owns the pool. It keeps up
  /// to `capacity` freed bytes.
  PooledMemory(hsa_amd_memory_pool_t pool, std::vector<hsa_agent_t> guests, std::size_t capacity);
  ~PooledMemory();
  PooledMemory(const PooledMemory&) = delete;
  PooledMemory& operator=(const PooledMemory&) = delete;

  /// As MemoryPool's.
  Address allocate(std::size_t size) { return kept_.allocate(size); }
  bool release(Address address) { return kept_.release(address); }
  bool holds(Address address, std::size_t size) const { return kept_.holds(address, size); }
  void trim() { kept_.trim(); }

  /// Lets `agents` use the allocation around these bytes for as long as it lives. They must be the
  /// same each time, as a new list takes the rights of the old away. False if the bytes are not in
  /// one allocation, or the driver cannot map it.
  bool share(Address address, std::size_t size, const std::vector<hsa_agent_t>& agents);

private:
  Address allocate_new(std::size_t size);
  void give_back(Address address);

  hsa_amd_memory_pool_t pool_;
  std::vector<hsa_agent_t> guests_;
  std::mutex mutex_;
  std::map<Address, bool> is_shared_; ///< For each of the runtime's allocations.
  MemoryPool kept_;
};

/// An allocation for the length of one copy or launch.
class Buffer {
public:
  /// Throws Error if there is no room. `purpose` is for that message.
  Buffer(PooledMemory& memory, std::size_t size, const char* purpose);
  ~Buffer();
  Buffer(const Buffer&) = delete;
  Buffer& operator=(const Buffer&) = delete;

  std::byte* bytes() const { return static_cast<std::byte*>(pointer_to(address_)); }
  /// For one that a GPU may still be using: it is never given back.
  void abandon() { address_ = 0; }

private:
  PooledMemory& memory_;
  Address address_;
};

} // namespace offcheck::hsa
