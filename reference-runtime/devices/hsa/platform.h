// What all of a process's AMD GPUs share.
#pragma once

#include "devices/hsa/pinned_memory.h"
#include "devices/hsa/pooled_memory.h"
#include "devices/hsa/signals.h"
#include "devices/hsa/topology.h"
#include "diagnostics/settings.h"

namespace offcheck::hsa {

/// When allocations are tracked, freed memory goes straight back, so that a later use faults.
inline std::size_t kept_bytes(const Settings& settings, std::size_t usual) {
  return settings.track_allocations ? 0 : usual;
}

struct Platform {
  static constexpr std::size_t kKeptHostBytes = std::size_t{64} << 20;

  explicit Platform(const Settings& settings)
      : host(topology.host_memory, topology.gpu_agents, kept_bytes(settings, kKeptHostBytes)) {}

  Session session;
  const Topology topology = read_topology();
  SignalPool signals{topology.ticks_per_second};

  /// The program's Host and Shared allocations.
  PooledMemory host;
  /// For copies of pageable memory.
  PooledMemory staging{topology.host_memory, topology.gpu_agents, kKeptHostBytes};
  PooledMemory kernargs{topology.kernarg_memory, topology.gpu_agents, kKeptHostBytes};
  PinnedMemory pinned;
};

} // namespace offcheck::hsa
