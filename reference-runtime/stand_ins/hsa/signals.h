// Signals, and the copies that take effect only when their signal is looked at.
#pragma once

#include "stand_ins/hsa/agents.h"

namespace offcheck::stand_in {

inline constexpr std::uint64_t kTicksPerSecond = 100'000'000;

/// Notes that a packet will count the signal down, so that nobody resets or destroys it meanwhile.
void promise_signal(const char* call, hsa_signal_t signal);
void count_down(hsa_signal_t signal);
/// For a packet that will never end.
void withdraw_promise(hsa_signal_t signal);

/// Its value, after the copies that could end have done so.
hsa_signal_value_t observe_signal(const char* call, hsa_signal_t signal);

/// Gives the number that were left.
long drop_signals();

} // namespace offcheck::stand_in
