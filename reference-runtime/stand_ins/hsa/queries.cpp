// The functions that list agents, instruction sets and pools, and tell their attributes.
#include "stand_ins/hsa/agents.h"

using namespace offcheck::stand_in;

namespace {

/// A callback may call the runtime, and ends the walk with any status but success.
template <typename Handle>
hsa_status_t visit(Lock& lock, const std::vector<Handle>& handles,
                   hsa_status_t (*callback)(Handle, void*), void* data) {
  if (!callback)
    return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  lock.unlock();
  for (Handle handle : handles)
    if (const hsa_status_t status = callback(handle, data); status != HSA_STATUS_SUCCESS)
      return status;
  return HSA_STATUS_SUCCESS;
}

template <std::size_t size>
hsa_status_t answer_text(void* place, const std::string& text) {
  std::array<char, size> letters{};
  text.copy(letters.data(), size - 1);
  return answer(place, letters);
}

/// An instruction set's handle is its agent's, and then its place in that agent's list.
constexpr int kIsaBits = 4;

hsa_status_t answer_for_gpu(const Agent& gpu, int attribute, void* value) {
  constexpr std::uint32_t kComputeUnits = 4;
  switch (attribute) {
  case HSA_AGENT_INFO_NAME:
    return answer_text<64>(value, gpu.isas.front().substr(0, gpu.isas.front().find(':')));
  case HSA_AMD_AGENT_INFO_PRODUCT_NAME:
    return answer_text<64>(value, "Stand-in GPU");
  case HSA_AMD_AGENT_INFO_UUID:
    return answer_text<21>(value, gpu.uuid);
  case HSA_AGENT_INFO_PROFILE:
    return answer(value, HSA_PROFILE_BASE);
  case HSA_AMD_AGENT_INFO_COMPUTE_UNIT_COUNT:
    return answer(value, kComputeUnits);
  case HSA_AGENT_INFO_WAVEFRONT_SIZE:
    return answer(value, kWaveSize);
  case HSA_AGENT_INFO_WORKGROUP_MAX_SIZE:
    return answer(value, kMostThreads);
  case HSA_AGENT_INFO_QUEUES_MAX:
    return answer(value, gpu.most_queues);
  case HSA_AGENT_INFO_QUEUE_MIN_SIZE:
    return answer(value, gpu.least_queue_size());
  case HSA_AGENT_INFO_QUEUE_MAX_SIZE:
    return answer(value, gpu.most_queue_size);
  default:
    return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  }
}

} // namespace

hsa_status_t hsa_iterate_agents(hsa_status_t (*callback)(hsa_agent_t, void*), void* data) {
  return call(__func__, [&](Lock& lock) {
    std::vector<hsa_agent_t> handles;
    for (const std::unique_ptr<Agent>& agent : all_agents())
      handles.push_back(agent->handle);
    return visit(lock, handles, callback, data);
  });
}

hsa_status_t hsa_agent_get_info(hsa_agent_t handle, hsa_agent_info_t attribute, void* value) {
  const int number = attribute;
  return call(__func__, [&](Lock&) {
    const Agent* agent = find_agent(handle);
    if (!agent)
      return HSA_STATUS_ERROR_INVALID_AGENT;
    switch (number) {
    case HSA_AGENT_INFO_DEVICE:
      return answer(value, agent->is_gpu() ? HSA_DEVICE_TYPE_GPU : HSA_DEVICE_TYPE_CPU);
    case HSA_AGENT_INFO_FEATURE:
      return answer<std::uint32_t>(value, agent->is_gpu() ? HSA_AGENT_FEATURE_KERNEL_DISPATCH : 0);
    case HSA_AMD_AGENT_INFO_DRIVER_NODE_ID:
      return answer(value, agent->node);
    default:
      return agent->is_gpu() ? answer_for_gpu(*agent, number, value)
                             : HSA_STATUS_ERROR_INVALID_ARGUMENT;
    }
  });
}

hsa_status_t hsa_agent_iterate_isas(hsa_agent_t handle, hsa_status_t (*callback)(hsa_isa_t, void*),
                                    void* data) {
  return call(__func__, [&](Lock& lock) {
    const Agent* agent = find_agent(handle);
    if (!agent)
      return HSA_STATUS_ERROR_INVALID_AGENT;
    std::vector<hsa_isa_t> handles(agent->isas.size());
    for (std::uint64_t index = 0; hsa_isa_t& isa : handles)
      isa.handle = handle.handle << kIsaBits | index++;
    return visit(lock, handles, callback, data);
  });
}

hsa_status_t hsa_isa_get_info_alt(hsa_isa_t isa, hsa_isa_info_t attribute, void* value) {
  return call(__func__, [&](Lock&) {
    const Agent* agent = find_agent({isa.handle >> kIsaBits});
    const std::size_t index = isa.handle % (1 << kIsaBits);
    if (!agent || index >= agent->isas.size())
      return HSA_STATUS_ERROR_INVALID_ISA;
    // As specified, there is no terminator.
    const std::string name = "amdgcn-amd-amdhsa--" + agent->isas[index];
    if (attribute == HSA_ISA_INFO_NAME_LENGTH)
      return answer(value, static_cast<std::uint32_t>(name.size()));
    if (attribute != HSA_ISA_INFO_NAME || !value)
      return HSA_STATUS_ERROR_INVALID_ARGUMENT;
    name.copy(static_cast<char*>(value), name.size());
    return HSA_STATUS_SUCCESS;
  });
}

hsa_status_t hsa_amd_agent_iterate_memory_pools(
    hsa_agent_t handle, hsa_status_t (*callback)(hsa_amd_memory_pool_t, void*), void* data) {
  return call(__func__, [&](Lock& lock) {
    const Agent* agent = find_agent(handle);
    if (!agent)
      return HSA_STATUS_ERROR_INVALID_AGENT;
    std::vector<hsa_amd_memory_pool_t> handles;
    handles.reserve(agent->pools.size());
    for (const Pool& pool : agent->pools)
      handles.push_back(pool.handle);
    return visit(lock, handles, callback, data);
  });
}

hsa_status_t hsa_amd_memory_pool_get_info(hsa_amd_memory_pool_t handle,
                                          hsa_amd_memory_pool_info_t attribute, void* value) {
  return call(__func__, [&](Lock&) -> int {
    const Pool* pool = find_pool(handle);
    if (!pool)
      return HSA_STATUS_ERROR_INVALID_MEMORY_POOL;
    const bool is_global = pool->segment == HSA_AMD_SEGMENT_GLOBAL;
    switch (attribute) {
    case HSA_AMD_MEMORY_POOL_INFO_SEGMENT:
      return answer(value, pool->segment);
    case HSA_AMD_MEMORY_POOL_INFO_GLOBAL_FLAGS:
      if (!is_global)
        broken_rule("hsa_amd_memory_pool_get_info", "only a global pool has flags");
      return answer(value, pool->flags);
    case HSA_AMD_MEMORY_POOL_INFO_SIZE:
      return answer(value, pool->size);
    case HSA_AMD_MEMORY_POOL_INFO_RUNTIME_ALLOC_ALLOWED:
      return answer(value, is_global);
    default:
      return HSA_STATUS_ERROR_INVALID_ARGUMENT;
    }
  });
}

hsa_status_t hsa_amd_agent_memory_pool_get_info(hsa_agent_t agent_handle,
                                                hsa_amd_memory_pool_t pool_handle,
                                                hsa_amd_agent_memory_pool_info_t attribute,
                                                void* value) {
  return call(__func__, [&](Lock&) -> int {
    const Agent* agent = find_agent(agent_handle);
    const Pool* pool = find_pool(pool_handle);
    if (!agent)
      return HSA_STATUS_ERROR_INVALID_AGENT;
    if (!pool)
      return HSA_STATUS_ERROR_INVALID_MEMORY_POOL;
    return attribute == HSA_AMD_AGENT_MEMORY_POOL_INFO_ACCESS
               ? answer(value, access_to(*pool, *agent))
               : HSA_STATUS_ERROR_INVALID_ARGUMENT;
  });
}
