// Waiting for a kernel or a copy.
#pragma once

#include "devices/hsa/session.h"

#include <absl/functional/function_ref.h>
#include <mutex>
#include <vector>

namespace offcheck::hsa {

/// Making a signal is a call to the kernel driver.
class SignalPool {
public:
  explicit SignalPool(std::uint64_t ticks_per_second) : ticks_per_second_(ticks_per_second) {}
  ~SignalPool();

private:
  friend class Completion;
  hsa_signal_t take();
  void put_back(hsa_signal_t signal);

  std::uint64_t ticks_per_second_;
  std::mutex mutex_;
  std::vector<hsa_signal_t> all_, idle_;
};

/// The signal for one piece of work, which takes it from 1 to 0. Each has its own, because a copy
/// engine without atomics stores the value that it expects instead of counting down.
class Completion {
public:
  explicit Completion(SignalPool& pool) : pool_(pool), signal_(pool.take()) {}
  /// The signal of work that was never seen to end is not used again.
  ~Completion();
  Completion(const Completion&) = delete;
  Completion& operator=(const Completion&) = delete;

  hsa_signal_t signal() const { return signal_; }
  void mark_submitted() { is_pending_ = true; }
  bool is_pending() const { return is_pending_; }

  /// Gives the signal's last value. Work that faults never ends, so `check` is called every now and
  /// then, and throws to give up. Then, or at the end, so may check_usable(kernel_agent).
  hsa_signal_value_t wait(std::optional<hsa_agent_t> kernel_agent, absl::FunctionRef<void()> check);

private:
  SignalPool& pool_;
  hsa_signal_t signal_;
  bool is_pending_ = false;
  std::optional<FaultWatch> watch_{std::in_place};
};

} // namespace offcheck::hsa
