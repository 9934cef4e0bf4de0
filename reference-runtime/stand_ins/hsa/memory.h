// The memory that the runtime knows, and which agents may use it.
#pragma once

#include "stand_ins/hsa/agents.h"

#include <set>

namespace offcheck::stand_in {

/// An allocation, or a variable of an executable.
struct Region {
  Address begin;
  std::size_t size;
  Agent* owner;
  const Pool* pool;          ///< Null for a variable.
  std::set<Agent*> guests{}; ///< The GPUs that have been allowed to use it.

  bool admits(Agent& agent) const {
    return &agent == owner || guests.contains(&agent) || (!owner->is_gpu() && !agent.is_gpu());
  }
};

/// Null unless one holds all of these bytes.
const Region* find_region(Address address, std::size_t size);

/// Where the CPU finds the bytes that the agent knows by this address; nothing if they are out of
/// its reach.
std::optional<Address> reach(Agent& agent, Address address, std::size_t size);

void add_variable(Agent& gpu, const Global& variable);
void remove_variable(Address address);

/// Gives the number of allocations and locks that were left.
long drop_memory();

} // namespace offcheck::stand_in
