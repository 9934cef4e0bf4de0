#include "devices/hsa/pinned_memory.h"

#include "devices/hsa/session.h"
#include "diagnostics/error.h"

namespace offcheck::hsa {

std::optional<Address> PinnedMemory::start_of_lock(Address host, std::size_t size) const {
  // Locks may overlap, so the nearest need not be the one.
  for (auto each = locks_.upper_bound(host); each != locks_.begin();) {
    const auto& [start, lock] = *--each;
    if (host - start < lock.size && size <= lock.size - (host - start))
      return start;
  }
  return std::nullopt;
}

Address PinnedMemory::pin(Address host, std::size_t size) {
  check_usable();
  size = std::max(size, std::size_t{1});
  std::lock_guard guard(mutex_);
  std::optional<Address> start = start_of_lock(host, size);
  if (!start) {
    if (const auto shorter = locks_.find(host); shorter != locks_.end())
      fail("%zu bytes at %#zx cannot be pinned while the first %zu of them are", size, host,
           shorter->second.size);
    void* agent_address = nullptr;
    api().hsa_amd_memory_lock.check(pointer_to(host), size, nullptr, 0, &agent_address);
    locks_.emplace(host, Lock{size, address_of(agent_address), 0});
    start = host;
  }
  Lock& lock = locks_.at(*start);
  pins_.emplace(host, *start);
  ++lock.pins;
  return lock.agent_address + (host - *start);
}

void PinnedMemory::unpin(Address host) {
  std::lock_guard guard(mutex_);
  const auto pin = pins_.extract(host);
  if (!pin)
    return;
  if (const Address start = pin.mapped(); --locks_.at(start).pins == 0) {
    locks_.erase(start);
    if (may_tidy_up())
      api().hsa_amd_memory_unlock.check(pointer_to(start));
  }
}

std::optional<Address> PinnedMemory::find(Address host, std::size_t size) const {
  std::lock_guard guard(mutex_);
  const std::optional<Address> start = start_of_lock(host, size);
  return start ? std::optional(locks_.at(*start).agent_address + (host - *start)) : std::nullopt;
}

} // namespace offcheck::hsa
