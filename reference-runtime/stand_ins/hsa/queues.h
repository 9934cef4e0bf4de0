// Queues. Each has a thread that takes its packets in order.
#pragma once

#include "stand_ins/hsa/agents.h"

namespace offcheck::stand_in {

/// False if the signal is no queue's doorbell.
bool ring_doorbell(hsa_signal_t signal, std::uint64_t index);

/// Gives the number that were left.
long drop_queues(Lock& lock);

} // namespace offcheck::stand_in
