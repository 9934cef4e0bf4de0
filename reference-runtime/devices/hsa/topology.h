// The agents and memory pools that the HSA runtime offers.
#pragma once

#include "devices/hsa/api.h"
#include "devices/hsa/target_id.h"

#include <vector>

namespace offcheck::hsa {

struct Gpu {
  hsa_agent_t agent{};
  std::string uid;
  std::string product;
  std::vector<TargetId> isas; ///< Its own, and then any generic one that it can run.
  hsa_profile_t profile{};

  std::uint32_t compute_units = 0;
  std::uint32_t wave_size = 0;
  std::uint32_t max_threads = 0;
  std::uint32_t max_queues = 0;
  std::uint32_t min_queue_size = 0, max_queue_size = 0;

  hsa_amd_memory_pool_t memory{}; ///< Its own, coarse-grained.
  std::size_t memory_size = 0;
  std::size_t group_memory_size = 0; ///< Shared memory for one block.
  /// The GPUs that can be given access to `memory`, itself included.
  std::vector<hsa_agent_t> peers;

  /// With XNACK a GPU takes page faults, and so can use any of the process's memory.
  bool has_xnack() const { return isas.front().xnack == Feature::On; }
};

struct Topology {
  std::vector<Gpu> gpus;
  std::vector<hsa_agent_t> gpu_agents;
  hsa_amd_memory_pool_t host_memory{}; ///< Fine-grained: both sides may use it at once.
  hsa_amd_memory_pool_t kernarg_memory{};
  std::uint64_t ticks_per_second = 0;
};

/// Throws Error if there is no GPU.
Topology read_topology();

} // namespace offcheck::hsa
