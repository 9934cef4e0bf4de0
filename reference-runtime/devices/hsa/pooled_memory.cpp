#include "devices/hsa/pooled_memory.h"

#include "devices/hsa/session.h"
#include "diagnostics/error.h"

namespace offcheck::hsa {
namespace {

/// False if the driver has no room for the mapping.
bool allow_access(const std::vector<hsa_agent_t>& agents, Address allocation) {
  return api().hsa_amd_agents_allow_access.check_unless(
      HSA_STATUS_ERROR_OUT_OF_RESOURCES, static_cast<std::uint32_t>(agents.size()), agents.data(),
      nullptr, pointer_to(allocation));
}

} // namespace

PooledMemory::PooledMemory(hsa_amd_memory_pool_t pool, std::vector<hsa_agent_t> guests,
                           std::size_t capacity)
    : pool_(pool), guests_(std::move(guests)),
      kept_({[this](std::size_t size) { return allocate_new(size); },
             [this](Address address) { give_back(address); }},
            capacity) {}

PooledMemory::~PooledMemory() {
  try {
    trim();
  } catch (const Error&) {
    return;
  }
}

Address PooledMemory::allocate_new(std::size_t size) {
  const auto& allocate_from = api().hsa_amd_memory_pool_allocate;
  void* memory = nullptr;
  const hsa_status_t status = allocate_from(pool_, size, 0, &memory);
  // The second is for more than the pool could ever hold.
  if (status == HSA_STATUS_ERROR_OUT_OF_RESOURCES || status == HSA_STATUS_ERROR_INVALID_ALLOCATION)
    return 0;
  if (status != HSA_STATUS_SUCCESS)
    fail_call(allocate_from.name, status);

  std::unique_ptr<void, hsa_status_t (*)(void*)> owner(memory,
                                                       api().hsa_amd_memory_pool_free.address);
  if (!guests_.empty() && !allow_access(guests_, address_of(memory)))
    return 0;
  std::lock_guard lock(mutex_);
  is_shared_.emplace(address_of(memory), false);
  return address_of(owner.release());
}

void PooledMemory::give_back(Address address) {
  {
    std::lock_guard lock(mutex_);
    is_shared_.erase(address);
  }
  if (may_tidy_up())
    api().hsa_amd_memory_pool_free.check(pointer_to(address));
}

bool PooledMemory::share(Address address, std::size_t size,
                         const std::vector<hsa_agent_t>& agents) {
  check_usable();
  std::lock_guard lock(mutex_);
  if (!holds(address, size))
    return false;
  auto& [allocation, is_shared] = *std::prev(is_shared_.upper_bound(address));
  is_shared = is_shared || allow_access(agents, allocation);
  return is_shared;
}

Buffer::Buffer(PooledMemory& memory, std::size_t size, const char* purpose)
    : memory_(memory), address_(memory.allocate(size)) {
  if (!address_)
    fail("the HSA runtime has no room on the host for %zu bytes of %s", size, purpose);
}

Buffer::~Buffer() {
  try {
    memory_.release(address_);
  } catch (const Error&) {
    return;
  }
}

} // namespace offcheck::hsa
