#include "stand_ins/hsa/signals.h"

#include "stand_ins/hsa/memory.h"
#include "stand_ins/hsa/queues.h"

#include <algorithm>
#include <list>
#include <map>
#include <thread>

namespace offcheck::stand_in {
namespace {

constexpr char kCopyCall[] = "hsa_amd_memory_async_copy";

struct Signal {
  hsa_signal_value_t value;
  int promises = 0;
};

struct PendingCopy {
  Address to, from;
  std::size_t size;
  std::array<Agent*, 2> agents;
  std::vector<hsa_signal_t> dependences;
  hsa_signal_t completion;
  std::thread::id thread;
};

struct Signals {
  std::map<std::uint64_t, Signal> all;
  std::list<PendingCopy> copies;
  unsigned waits = 0;
};

Signal& require_signal(const char* call, hsa_signal_t handle) {
  Signal* signal = find_in(the<Signals>().all, handle.handle);
  if (!signal)
    broken_rule(call, "there is no such signal");
  return *signal;
}

/// Where the CPU finds one side of a copy.
Address require_reach(const PendingCopy& copy, Address address, const char* when) {
  Address found = 0;
  for (Agent* agent : copy.agents) {
    // The CPU's agent stands for the host's side, and does none of the work.
    if (!agent->is_gpu() && (copy.agents[0]->is_gpu() || copy.agents[1]->is_gpu()))
      continue;
    found = reach(*agent, address, copy.size).value_or(0);
    if (!found)
      broken_rule(kCopyCall, format("the agent of node %u cannot reach %zu bytes at %#zx %s",
                                    agent->node, copy.size, address, when));
  }
  return found;
}

/// Two threads may have their reasons, but one that does this has taken copies to be in order.
void check_order(const PendingCopy& copy) {
  for (const PendingCopy& earlier : the<Signals>().copies) {
    const auto overlap = [&](Address own, Address other) {
      return own < other + earlier.size && other < own + copy.size;
    };
    if (earlier.thread == copy.thread && copy.dependences.empty() &&
        (overlap(copy.to, earlier.to) || overlap(copy.to, earlier.from) ||
         overlap(copy.from, earlier.to)))
      broken_rule(kCopyCall, "it races with an earlier copy that has not been waited for");
  }
}

void carry_out(const PendingCopy& copy) {
  const Address to = require_reach(copy, copy.to, "any more");
  const Address from = require_reach(copy, copy.from, "any more");
  if (const std::optional<int> failure = enter_call(kCopyEngine))
    require_signal(kCopyCall, copy.completion).value = *failure + 1;
  else
    std::memcpy(pointer_to(to), pointer_to(from), copy.size);
  count_down(copy.completion);
}

bool holds(hsa_signal_value_t value, hsa_signal_condition_t condition, hsa_signal_value_t other) {
  switch (condition) {
  case HSA_SIGNAL_CONDITION_EQ:
    return value == other;
  case HSA_SIGNAL_CONDITION_NE:
    return value != other;
  case HSA_SIGNAL_CONDITION_LT:
    return value < other;
  default:
    return value >= other;
  }
}

void store(const char* call, hsa_signal_t handle, hsa_signal_value_t value) {
  Signal& signal = require_signal(call, handle);
  if (signal.promises != 0)
    broken_rule(call, "the signal belongs to work that has not ended");
  signal.value = value;
}

} // namespace

void promise_signal(const char* call, hsa_signal_t handle) {
  Signal& signal = require_signal(call, handle);
  if (++signal.promises > signal.value)
    broken_rule(call, "the completion signal says that the work has ended before it has begun");
}

void count_down(hsa_signal_t handle) {
  Signal& signal = require_signal("a packet", handle);
  --signal.promises;
  --signal.value;
  the<Library>().changed.notify_all();
}

void withdraw_promise(hsa_signal_t handle) {
  --require_signal("a packet", handle).promises;
}

hsa_signal_value_t observe_signal(const char* call, hsa_signal_t signal) {
  std::list<PendingCopy>& copies = the<Signals>().copies;
  for (auto copy = copies.begin(); copy != copies.end();) {
    const bool can_end = copy->completion.handle == signal.handle &&
                         std::ranges::all_of(copy->dependences, [&](hsa_signal_t earlier) {
                           return observe_signal(call, earlier) == 0;
                         });
    if (can_end)
      carry_out(*copy);
    copy = can_end ? copies.erase(copy) : std::next(copy);
  }
  return require_signal(call, signal).value;
}

long drop_signals() {
  return static_cast<long>(std::exchange(the<Signals>(), {}).all.size());
}

} // namespace offcheck::stand_in

using namespace offcheck;
using namespace offcheck::stand_in;

hsa_status_t hsa_signal_create(hsa_signal_value_t value, uint32_t count,
                               const hsa_agent_t* consumers, hsa_signal_t* signal) {
  return call(__func__, [&](Lock&) {
    if (!signal || (count != 0 && !consumers))
      return HSA_STATUS_ERROR_INVALID_ARGUMENT;
    signal->handle = new_handle();
    the<Signals>().all.emplace(signal->handle, Signal{value});
    return HSA_STATUS_SUCCESS;
  });
}

hsa_status_t hsa_signal_destroy(hsa_signal_t handle) {
  return call(__func__, [&](Lock&) {
    refuse_during_exit("hsa_signal_destroy");
    const auto signal = the<Signals>().all.extract(handle.handle);
    if (!signal)
      return handle.handle ? HSA_STATUS_ERROR_INVALID_SIGNAL : HSA_STATUS_ERROR_INVALID_ARGUMENT;
    if (signal.mapped().promises != 0)
      broken_rule("hsa_signal_destroy", "the signal belongs to work that has not ended");
    return HSA_STATUS_SUCCESS;
  });
}

void hsa_signal_silent_store_relaxed(hsa_signal_t signal, hsa_signal_value_t value) {
  const Lock lock = enter(__func__);
  store(__func__, signal, value);
}

void hsa_signal_store_screlease(hsa_signal_t signal, hsa_signal_value_t value) {
  const Lock lock = enter(__func__);
  if (!ring_doorbell(signal, static_cast<std::uint64_t>(value)))
    store(__func__, signal, value);
  the<Library>().changed.notify_all();
}

hsa_signal_value_t hsa_signal_load_scacquire(hsa_signal_t signal) {
  const Lock lock = enter(__func__);
  return observe_signal(__func__, signal);
}

hsa_signal_value_t hsa_signal_wait_scacquire(hsa_signal_t signal, hsa_signal_condition_t condition,
                                             hsa_signal_value_t other, uint64_t ticks,
                                             hsa_wait_state_t) {
  const char* name = __func__;
  Lock lock = enter(name);
  // A wait may end early for no reason, and here every third does.
  if (++the<Signals>().waits % 3 != 0)
    the<Library>().changed.wait_for(
        lock,
        std::chrono::duration<std::uint64_t, std::ratio<1, kTicksPerSecond>>(
            std::min(ticks, kTicksPerSecond)),
        [&] { return holds(observe_signal(name, signal), condition, other); });
  return require_signal(name, signal).value;
}

hsa_status_t hsa_amd_memory_async_copy(void* to, hsa_agent_t to_agent, const void* from,
                                       hsa_agent_t from_agent, size_t size, uint32_t count,
                                       const hsa_signal_t* dependences, hsa_signal_t completion) {
  return call(__func__, [&](Lock&) {
    if (!to || !from || completion.handle == 0 || !dependences != (count == 0))
      return HSA_STATUS_ERROR_INVALID_ARGUMENT;
    PendingCopy copy{address_of(to),
                     address_of(from),
                     size,
                     {find_agent(to_agent), find_agent(from_agent)},
                     {dependences, dependences + count},
                     completion,
                     std::this_thread::get_id()};
    if (!copy.agents[0] || !copy.agents[1])
      return HSA_STATUS_ERROR_INVALID_AGENT;
    if (!the<Signals>().all.contains(completion.handle))
      return HSA_STATUS_ERROR_INVALID_SIGNAL;
    // As in ROCm, its signal is left as it is.
    if (size == 0)
      return HSA_STATUS_SUCCESS;
    require_reach(copy, copy.to, "to write");
    require_reach(copy, copy.from, "to read");
    if (copy.to < copy.from + size && copy.from < copy.to + size)
      broken_rule(kCopyCall, "the source and the destination overlap");
    check_order(copy);
    promise_signal(kCopyCall, completion);
    the<Signals>().copies.push_back(std::move(copy));
    return HSA_STATUS_SUCCESS;
  });
}
