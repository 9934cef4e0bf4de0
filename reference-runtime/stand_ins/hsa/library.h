// The stand-in for ROCm's HSA runtime: its lock, and the way into each of its functions.
#pragma once

#pragma GCC visibility push(default)
#include <hsa.h>
#include <hsa_ext_amd.h>
#pragma GCC visibility pop

#include "diagnostics/error.h"
#include "stand_ins/hsa/hooks.h"

#include <atomic>
#include <condition_variable>
#include <cstring>
#include <mutex>
#include <utility>

namespace offcheck::stand_in {

using Lock = std::unique_lock<std::mutex>;

/// State is never destroyed: calls come, and queues run, while the process exits.
template <typename State>
State& the() {
  static auto* const state = new State;
  return *state;
}

/// One mutex guards the state of all parts.
struct Library {
  std::mutex mutex;
  std::condition_variable changed;
  int starts = 0;
  // These two are used without the mutex, which the child of a fork may find locked.
  std::atomic<int> process = 0; ///< That started it.
  std::atomic<bool> is_exiting = false;
  std::uint64_t last_handle = 0x10000;
};

inline std::uint64_t new_handle() {
  return ++the<Library>().last_handle;
}

/// Takes the lock, unless the caller is the child of a fork.
Lock lock_for(const char* name);

/// For a function that returns a status. `work` gets the lock, and returns one of either kind.
template <typename Work>
hsa_status_t call(const char* name, Work work) {
  if (const std::optional<int> code = enter_call(name))
    return static_cast<hsa_status_t>(*code);
  Lock lock = lock_for(name);
  if (the<Library>().starts == 0)
    return HSA_STATUS_ERROR_NOT_INITIALIZED;
  return static_cast<hsa_status_t>(work(lock));
}

/// For one that has no way to report an error.
Lock enter(const char* name);

/// For one that only gives something back, and so has no excuse to come after static destructors.
void refuse_during_exit(const char* name);

/// Gives the value of an attribute.
template <typename Value>
hsa_status_t answer(void* place, const Value& value) {
  if (!place)
    return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  std::memcpy(place, &value, sizeof value);
  return HSA_STATUS_SUCCESS;
}

/// Null if the map has no such key.
template <typename Map>
auto* find_in(Map& map, const typename Map::key_type& key) {
  const auto found = map.find(key);
  return found == map.end() ? nullptr : &found->second;
}

/// Tells the handlers, without the lock, and ends the process unless one accepts it. As in ROCm,
/// only the first fault is told.
void report_memory_fault(Lock& lock, hsa_agent_t agent, std::uint64_t address,
                         std::uint32_t reasons);

} // namespace offcheck::stand_in
