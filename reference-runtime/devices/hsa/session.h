// The HSA runtime while it is initialised, and what it reports from threads of its own.
#pragma once

#include "devices/hsa/api.h"

#include <optional>

namespace offcheck::hsa {

/// There is one at a time.
class Session {
public:
  /// Throws Error that says what is missing.
  Session();
  ~Session();
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;
};

/// Whether to make calls that only give something back. They are left out during exit, after a
/// fork, and after a memory fault, when destroying a queue can wait for ever.
bool may_tidy_up();

/// Lives from before work is submitted until it has been seen to end. While there is none, a memory
/// fault is someone else's, and the HSA runtime is left to end the process.
class FaultWatch {
public:
  FaultWatch();
  ~FaultWatch();
  FaultWatch(const FaultWatch&) = delete;
  FaultWatch& operator=(const FaultWatch&) = delete;
};

/// The child of a fork inherits neither the runtime's threads nor its memory.
bool is_forked_child();

/// Throws in such a child, and once any GPU has had a memory fault, as the runtime reports no
/// second one. That is a DeviceFault if the caller waits for a kernel on that very GPU.
void check_usable(std::optional<hsa_agent_t> kernel_agent = std::nullopt);

/// The callback for every queue.
void note_queue_error(hsa_status_t status, hsa_queue_t* queue, void*);
/// What has stopped the queue, if anything has.
std::optional<hsa_status_t> queue_error(const hsa_queue_t& queue);

} // namespace offcheck::hsa
