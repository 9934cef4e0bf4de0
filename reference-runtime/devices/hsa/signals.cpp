#include "devices/hsa/signals.h"

namespace offcheck::hsa {

SignalPool::~SignalPool() {
  if (may_tidy_up())
    for (hsa_signal_t signal : all_)
      api().hsa_signal_destroy(signal);
}

hsa_signal_t SignalPool::take() {
  std::lock_guard lock(mutex_);
  hsa_signal_t signal{};
  if (idle_.empty()) {
    // So that put_back() has room, and cannot fail.
    idle_.reserve(all_.size() + 1);
    api().hsa_signal_create.check(1, 0, nullptr, &signal);
    return all_.emplace_back(signal);
  }
  signal = idle_.back();
  idle_.pop_back();
  // An ordinary store would call the kernel driver to wake waiters, of which there are none.
  api().hsa_signal_silent_store_relaxed(signal, 1);
  return signal;
}

void SignalPool::put_back(hsa_signal_t signal) {
  std::lock_guard lock(mutex_);
  idle_.push_back(signal);
}

Completion::~Completion() {
  if (!is_pending_)
    pool_.put_back(signal_);
}

hsa_signal_value_t Completion::wait(std::optional<hsa_agent_t> kernel_agent,
                                    absl::FunctionRef<void()> check) {
  constexpr std::uint64_t kChecksPerSecond = 50;
  for (;;) {
    // ROCm polls for a while before it blocks, so short work is not slowed.
    const hsa_signal_value_t value = api().hsa_signal_wait_scacquire(
        signal_, HSA_SIGNAL_CONDITION_LT, 1, pool_.ticks_per_second_ / kChecksPerSecond,
        HSA_WAIT_STATE_BLOCKED);
    if (value < 1) {
      is_pending_ = false;
      watch_.reset();
    }
    check_usable(kernel_agent);
    if (!is_pending_)
      return value;
    check();
  }
}

} // namespace offcheck::hsa
