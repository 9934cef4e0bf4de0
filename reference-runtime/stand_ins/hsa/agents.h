// The imitated machine: two CPUs, of which the first has no memory, and some GPUs.
#pragma once

#include "devices/device.h"
#include "stand_ins/hsa/library.h"

namespace offcheck::stand_in {

inline constexpr std::size_t kPage = 4096;
inline constexpr std::uint32_t kGroupMemory = 64 << 10, kWaveSize = 64, kMostThreads = 1024;

struct Agent;

struct Pool {
  hsa_amd_memory_pool_t handle;
  Agent* owner;
  hsa_amd_segment_t segment;
  std::uint32_t flags;
  std::size_t size;
};

struct Agent {
  hsa_agent_t handle{};
  std::uint32_t node = 0;
  std::vector<Pool> pools;

  // For GPUs.
  std::unique_ptr<Device> device; ///< The virtual GPU that holds its memory and runs its kernels.
  std::string uuid;
  std::vector<std::string> isas;
  bool has_xnack = false;
  std::uint32_t most_queues = 0, most_queue_size = 0;
  std::size_t used_memory = 0;
  bool has_faulted = false; ///< After a memory fault, none of its queues moves again.

  bool is_gpu() const { return device != nullptr; }
  std::uint32_t least_queue_size() const { return std::min(64U, most_queue_size); }
};

/// Reads the environment.
void make_agents();
void drop_agents();

const std::vector<std::unique_ptr<Agent>>& all_agents();
/// Null for a handle that is not valid.
Agent* find_agent(hsa_agent_t handle);
const Pool* find_pool(hsa_amd_memory_pool_t handle);

hsa_amd_memory_pool_access_t access_to(const Pool& pool, const Agent& agent);

} // namespace offcheck::stand_in
