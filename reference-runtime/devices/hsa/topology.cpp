#include "devices/hsa/topology.h"

#include "diagnostics/error.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <optional>

namespace offcheck::hsa {
namespace {

/// Gathers what one of the iterating functions visits.
template <typename Item, typename Iterate, typename... Owner>
std::vector<Item> gather(const Iterate& iterate, Owner... owner) {
  std::vector<Item> items;
  const auto visit = [](Item item, void* list) noexcept {
    static_cast<std::vector<Item>*>(list)->push_back(item);
    return HSA_STATUS_SUCCESS;
  };
  iterate.check(owner..., visit, &items);
  return items;
}

/// AMD's attributes are in an enumeration of their own.
template <typename Value = std::uint32_t, typename Attribute>
Value agent_info(hsa_agent_t agent, Attribute attribute) {
  Value value{};
  api().hsa_agent_get_info.check(agent, static_cast<hsa_agent_info_t>(attribute), &value);
  return value;
}

std::string agent_text(hsa_agent_t agent, hsa_amd_agent_info_t attribute) {
  constexpr std::size_t kLongest = 64;
  return agent_info<std::array<char, kLongest + 1>>(agent, attribute).data();
}

template <typename Value>
Value pool_info(hsa_amd_memory_pool_t pool, hsa_amd_memory_pool_info_t attribute) {
  Value value{};
  api().hsa_amd_memory_pool_get_info.check(pool, attribute, &value);
  return value;
}

struct Pool {
  hsa_amd_memory_pool_t handle;
  std::size_t size;
  bool is_group;
  std::uint32_t flags; ///< 0 unless it is global memory that can be allocated.
};

std::vector<Pool> pools_of(hsa_agent_t agent) {
  std::vector<Pool> pools;
  for (auto pool : gather<hsa_amd_memory_pool_t>(api().hsa_amd_agent_iterate_memory_pools, agent)) {
    const auto segment = pool_info<hsa_amd_segment_t>(pool, HSA_AMD_MEMORY_POOL_INFO_SEGMENT);
    const auto size = pool_info<std::size_t>(pool, HSA_AMD_MEMORY_POOL_INFO_SIZE);
    // A NUMA node that has no memory still has pools.
    const bool is_usable = segment == HSA_AMD_SEGMENT_GLOBAL && size != 0 &&
                           pool_info<bool>(pool, HSA_AMD_MEMORY_POOL_INFO_RUNTIME_ALLOC_ALLOWED);
    pools.push_back(
        {pool, size, segment == HSA_AMD_SEGMENT_GROUP,
         is_usable ? pool_info<std::uint32_t>(pool, HSA_AMD_MEMORY_POOL_INFO_GLOBAL_FLAGS) : 0});
  }
  return pools;
}

std::optional<Pool> find_pool(const std::vector<Pool>& pools, std::uint32_t wanted,
                              std::uint32_t unwanted = 0) {
  for (const Pool& pool : pools)
    if ((pool.flags & (wanted | unwanted)) == wanted)
      return pool;
  return std::nullopt;
}

TargetId read_isa(hsa_isa_t isa) {
  std::uint32_t length = 0;
  api().hsa_isa_get_info_alt.check(isa, HSA_ISA_INFO_NAME_LENGTH, &length);
  // ROCm counts and writes a terminator, which the specification does not.
  std::vector<char> name(std::size_t{length} + 1);
  api().hsa_isa_get_info_alt.check(isa, HSA_ISA_INFO_NAME, name.data());
  return parse_target_id(name.data());
}

/// Some GPUs have no UUID, and the partitions of one GPU may share theirs.
std::string unique_id(hsa_agent_t agent, const std::vector<Gpu>& earlier) {
  std::string uid = agent_text(agent, HSA_AMD_AGENT_INFO_UUID);
  if (uid.ends_with("-XX") || std::ranges::count(earlier, uid, &Gpu::uid) != 0)
    uid += format("-node-%u", agent_info(agent, HSA_AMD_AGENT_INFO_DRIVER_NODE_ID));
  return uid;
}

Gpu read_gpu(hsa_agent_t agent, const std::vector<Gpu>& earlier) {
  Gpu gpu;
  gpu.agent = agent;
  gpu.uid = unique_id(agent, earlier);
  gpu.product = agent_text(agent, HSA_AMD_AGENT_INFO_PRODUCT_NAME);
  for (hsa_isa_t isa : gather<hsa_isa_t>(api().hsa_agent_iterate_isas, agent))
    gpu.isas.push_back(read_isa(isa));
  if (gpu.isas.empty())
    fail("the HSA runtime names no instruction set for %s", gpu.uid.c_str());
  gpu.profile = agent_info<hsa_profile_t>(agent, HSA_AGENT_INFO_PROFILE);
  gpu.compute_units = agent_info(agent, HSA_AMD_AGENT_INFO_COMPUTE_UNIT_COUNT);
  gpu.wave_size = agent_info(agent, HSA_AGENT_INFO_WAVEFRONT_SIZE);
  gpu.max_threads = agent_info(agent, HSA_AGENT_INFO_WORKGROUP_MAX_SIZE);
  gpu.max_queues = agent_info(agent, HSA_AGENT_INFO_QUEUES_MAX);
  gpu.min_queue_size = agent_info(agent, HSA_AGENT_INFO_QUEUE_MIN_SIZE);
  gpu.max_queue_size = agent_info(agent, HSA_AGENT_INFO_QUEUE_MAX_SIZE);

  const std::vector<Pool> pools = pools_of(agent);
  const std::optional<Pool> memory =
      find_pool(pools, HSA_AMD_MEMORY_POOL_GLOBAL_FLAG_COARSE_GRAINED);
  const auto group = std::ranges::find_if(pools, &Pool::is_group);
  if (!memory || group == pools.end())
    fail("the HSA runtime offers no %s memory for %s", memory ? "group" : "coarse-grained",
         gpu.uid.c_str());
  gpu.memory = memory->handle;
  gpu.memory_size = memory->size;
  gpu.group_memory_size = group->size;
  return gpu;
}

bool may_be_allowed(hsa_agent_t agent, hsa_amd_memory_pool_t pool) {
  hsa_amd_memory_pool_access_t access{};
  api().hsa_amd_agent_memory_pool_get_info.check(agent, pool, HSA_AMD_AGENT_MEMORY_POOL_INFO_ACCESS,
                                                 &access);
  return access != HSA_AMD_MEMORY_POOL_ACCESS_NEVER_ALLOWED;
}

[[noreturn]] void explain_no_gpu() {
  const char* visible = std::getenv("ROCR_VISIBLE_DEVICES");
  fail("there is no AMD GPU: the HSA runtime starts, but finds none%s",
       visible ? format(" with ROCR_VISIBLE_DEVICES=%s", visible).c_str() : "");
}

} // namespace

Topology read_topology() {
  Topology topology;
  std::vector<Pool> host;
  for (hsa_agent_t agent : gather<hsa_agent_t>(api().hsa_iterate_agents)) {
    const std::uint32_t type = agent_info(agent, HSA_AGENT_INFO_DEVICE);
    if (type == HSA_DEVICE_TYPE_CPU)
      std::ranges::copy(pools_of(agent), std::back_inserter(host));
    else if (type == HSA_DEVICE_TYPE_GPU &&
             (agent_info(agent, HSA_AGENT_INFO_FEATURE) & HSA_AGENT_FEATURE_KERNEL_DISPATCH))
      topology.gpu_agents.push_back(agent);
  }
  if (topology.gpu_agents.empty())
    explain_no_gpu();

  const std::optional<Pool> kernarg = find_pool(host, HSA_AMD_MEMORY_POOL_GLOBAL_FLAG_KERNARG_INIT);
  if (!kernarg)
    fail("the HSA runtime offers no host memory for kernel arguments");
  topology.kernarg_memory = kernarg->handle;
  // That pool is fine-grained too, but a GPU does not cache it.
  topology.host_memory = find_pool(host, HSA_AMD_MEMORY_POOL_GLOBAL_FLAG_FINE_GRAINED,
                                   HSA_AMD_MEMORY_POOL_GLOBAL_FLAG_KERNARG_INIT)
                             .value_or(*kernarg)
                             .handle;

  for (hsa_agent_t agent : topology.gpu_agents) {
    Gpu gpu = read_gpu(agent, topology.gpus);
    std::ranges::copy_if(topology.gpu_agents, std::back_inserter(gpu.peers),
                         [&](hsa_agent_t other) { return may_be_allowed(other, gpu.memory); });
    topology.gpus.push_back(std::move(gpu));
  }
  api().hsa_system_get_info.check(HSA_SYSTEM_INFO_TIMESTAMP_FREQUENCY, &topology.ticks_per_second);
  return topology;
}

} // namespace offcheck::hsa
