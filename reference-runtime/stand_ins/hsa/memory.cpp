#include "stand_ins/hsa/memory.h"

#include <algorithm>
#include <map>
#include <sys/mman.h>

namespace offcheck::stand_in {
namespace {

struct Locked {
  Address agent_address;
  std::size_t size;
  std::set<Agent*> gpus;
};

struct Memory {
  std::map<Address, Region> regions;
  std::multimap<Address, Locked> locks; ///< By the host's address.
};

/// So that a field which is left unset is not taken for a zero.
constexpr int kKernargFiller = 0xA5;

bool lies_in(Address begin, std::size_t length, Address address, std::size_t size) {
  return address - begin < length && size <= length - (address - begin);
}

Address map_pages(std::size_t size, int protection) {
  void* memory = mmap(nullptr, size, protection, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  return memory == MAP_FAILED ? 0 : address_of(memory);
}

void set_guests(Region& region, std::set<Agent*> guests) {
  // A right that is kept has no gap, as kernels may be using it.
  for (Agent* gpu : guests)
    if (!region.guests.contains(gpu))
      gpu->device->pin(region.begin, region.size);
  for (Agent* gpu : region.guests)
    if (!guests.contains(gpu))
      gpu->device->unpin(region.begin);
  region.guests = std::move(guests);
}

void free_region(Region& region) {
  set_guests(region, {});
  if (region.owner->is_gpu()) {
    region.owner->device->release(region.begin, MemoryKind::Device);
    region.owner->used_memory -= region.size;
  } else {
    munmap(pointer_to(region.begin), region.size);
  }
}

void undo_lock(Address host, const Locked& locked) {
  if (locked.agent_address != host)
    munmap(pointer_to(locked.agent_address), locked.size);
  else
    for (Agent* gpu : locked.gpus)
      gpu->device->unpin(host);
}

/// The GPUs among them; nothing if one of them is no agent.
std::optional<std::set<Agent*>> gpus_among(std::span<const hsa_agent_t> handles) {
  std::set<Agent*> gpus;
  for (hsa_agent_t handle : handles) {
    Agent* agent = find_agent(handle);
    if (!agent)
      return std::nullopt;
    if (agent->is_gpu())
      gpus.insert(agent);
  }
  return gpus;
}

} // namespace

const Region* find_region(Address address, std::size_t size) {
  const auto& regions = the<Memory>().regions;
  const auto after = regions.upper_bound(address);
  if (after == regions.begin())
    return nullptr;
  const Region& region = std::prev(after)->second;
  return lies_in(region.begin, region.size, address, size) ? &region : nullptr;
}

std::optional<Address> reach(Agent& agent, Address address, std::size_t size) {
  if (const Region* region = find_region(address, 1))
    return region == find_region(address, size) && region->admits(agent) ? std::optional(address)
                                                                         : std::nullopt;
  for (const auto& [host, locked] : the<Memory>().locks)
    if (lies_in(locked.agent_address, locked.size, address, size) &&
        (!agent.is_gpu() || locked.gpus.contains(&agent)))
      return host + (address - locked.agent_address);
  return !agent.is_gpu() || agent.has_xnack ? std::optional(address) : std::nullopt;
}

void add_variable(Agent& gpu, const Global& variable) {
  if (variable.size != 0)
    the<Memory>().regions.emplace(variable.address,
                                  Region{variable.address, variable.size, &gpu, nullptr});
}

void remove_variable(Address address) {
  the<Memory>().regions.erase(address);
}

long drop_memory() {
  Memory left = std::exchange(the<Memory>(), {});
  for (auto& [address, region] : left.regions)
    free_region(region);
  for (const auto& [host, locked] : left.locks)
    undo_lock(host, locked);
  return static_cast<long>(left.regions.size() + left.locks.size());
}

} // namespace offcheck::stand_in

using namespace offcheck;
using namespace offcheck::stand_in;

hsa_status_t hsa_amd_memory_pool_allocate(hsa_amd_memory_pool_t handle, size_t size, uint32_t flags,
                                          void** memory) {
  return call(__func__, [&](Lock&) -> int {
    const Pool* pool = find_pool(handle);
    if (!memory || size == 0 || flags != 0)
      return HSA_STATUS_ERROR_INVALID_ARGUMENT;
    if (!pool)
      return HSA_STATUS_ERROR_INVALID_MEMORY_POOL;
    if (pool->segment != HSA_AMD_SEGMENT_GLOBAL || size > pool->size)
      return HSA_STATUS_ERROR_INVALID_ALLOCATION;
    Agent& owner = *pool->owner;
    Address address = 0;
    if (!owner.is_gpu())
      address = map_pages(size, PROT_READ | PROT_WRITE);
    else if (size <= pool->size - owner.used_memory)
      address = owner.device->allocate(size, MemoryKind::Device);
    if (!address)
      return HSA_STATUS_ERROR_OUT_OF_RESOURCES;
    if (owner.is_gpu())
      owner.used_memory += size;
    if (pool->flags & HSA_AMD_MEMORY_POOL_GLOBAL_FLAG_KERNARG_INIT)
      std::memset(pointer_to(address), kKernargFiller, size);
    the<Memory>().regions.emplace(address, Region{address, size, &owner, pool});
    *memory = pointer_to(address);
    return HSA_STATUS_SUCCESS;
  });
}

hsa_status_t hsa_amd_memory_pool_free(void* memory) {
  return call(__func__, [&](Lock&) {
    refuse_during_exit("hsa_amd_memory_pool_free");
    auto found = the<Memory>().regions.extract(address_of(memory));
    if (!found || !found.mapped().pool)
      broken_rule("hsa_amd_memory_pool_free", format("no allocation starts at %p", memory));
    free_region(found.mapped());
    return HSA_STATUS_SUCCESS;
  });
}

hsa_status_t hsa_amd_agents_allow_access(uint32_t count, const hsa_agent_t* agents,
                                         const uint32_t* flags, const void* memory) {
  return call(__func__, [&](Lock&) {
    Region* region = find_in(the<Memory>().regions, address_of(memory));
    if (count == 0 || !agents || flags || !region || !region->pool)
      return HSA_STATUS_ERROR_INVALID_ARGUMENT;
    std::optional<std::set<Agent*>> gpus = gpus_among({agents, count});
    if (!gpus)
      return HSA_STATUS_ERROR_INVALID_AGENT;
    for (hsa_agent_t agent : std::span(agents, count))
      if (access_to(*region->pool, *find_agent(agent)) == HSA_AMD_MEMORY_POOL_ACCESS_NEVER_ALLOWED)
        return HSA_STATUS_ERROR_INVALID_ARGUMENT;
    gpus->erase(region->owner);
    set_guests(*region, std::move(*gpus));
    return HSA_STATUS_SUCCESS;
  });
}

hsa_status_t hsa_amd_memory_lock(void* memory, size_t size, hsa_agent_t* agents, int count,
                                 void** agent_memory) {
  return call(__func__, [&](Lock&) {
    const Address host = address_of(memory);
    if (!memory || size == 0 || !agent_memory || count < 0 || !agents != (count == 0))
      return HSA_STATUS_ERROR_INVALID_ARGUMENT;
    std::vector<hsa_agent_t> handles(agents, agents + count);
    if (!agents)
      for (const std::unique_ptr<Agent>& agent : all_agents())
        handles.push_back(agent->handle);
    const std::optional<std::set<Agent*>> gpus = gpus_among(handles);
    if (!gpus)
      return HSA_STATUS_ERROR_INVALID_AGENT;
    if (find_region(host, 1))
      return HSA_STATUS_ERROR;
    // Only copies can use an address of its own, which is backed by nothing.
    const Address address =
        setting("OFFCHECK_STAND_IN_LOCK_ALIASES", 0) ? map_pages(size, PROT_NONE) : host;
    if (!address)
      return HSA_STATUS_ERROR_OUT_OF_RESOURCES;
    if (address == host)
      for (Agent* gpu : *gpus)
        gpu->device->pin(host, size);
    the<Memory>().locks.emplace(host, Locked{address, size, *gpus});
    *agent_memory = pointer_to(address);
    return HSA_STATUS_SUCCESS;
  });
}

hsa_status_t hsa_amd_memory_unlock(void* memory) {
  return call(__func__, [&](Lock&) {
    refuse_during_exit("hsa_amd_memory_unlock");
    const auto found = the<Memory>().locks.extract(address_of(memory));
    if (!found)
      broken_rule("hsa_amd_memory_unlock", format("no lock starts at %p", memory));
    undo_lock(found.key(), found.mapped());
    return HSA_STATUS_SUCCESS;
  });
}

hsa_status_t hsa_amd_memory_fill(void* memory, uint32_t value, size_t count) {
  return call(__func__, [&](Lock&) {
    if (!memory || address_of(memory) % sizeof value != 0)
      return HSA_STATUS_ERROR_INVALID_ARGUMENT;
    if (count != 0 && !find_region(address_of(memory), count * sizeof value))
      return HSA_STATUS_ERROR_INVALID_ALLOCATION;
    std::fill_n(static_cast<uint32_t*>(memory), count, value);
    return HSA_STATUS_SUCCESS;
  });
}
