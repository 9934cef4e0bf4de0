#include "diagnostics/events.h"

#include <exception>
#include <mutex>
#include <utility>

namespace offcheck {
namespace {

// Observers are only ever added, under the mutex; the count publishes them.
constexpr std::size_t kMostObservers = 16;
constinit std::mutex observers_mutex;
constinit std::array<Observer*, kMostObservers> all_observers{};
constinit std::atomic<std::size_t> observer_count{0};

constinit thread_local const ConstructEvent* construct_of_thread = nullptr;

/// A region on the host device may call the runtime, so constructs nest.
class ConstructScope {
public:
  explicit ConstructScope(const ConstructEvent& event)
      : outer_(std::exchange(construct_of_thread, &event)) {}
  ~ConstructScope() { construct_of_thread = outer_; }
  ConstructScope(const ConstructScope&) = delete;
  ConstructScope& operator=(const ConstructScope&) = delete;

private:
  const ConstructEvent* outer_;
};

template <typename Event>
void surround(absl::FunctionRef<Event()> describe, absl::FunctionRef<void()> work) {
  // One that is added meanwhile must not hear an end without its beginning.
  const std::span listeners = observers();
  const Event before = describe();
  for (Observer* observer : listeners)
    observer->begin(before);
  work();
  const Event after = describe();
  for (auto observer = listeners.rbegin(); observer != listeners.rend(); ++observer)
    (*observer)->end(after);
}

} // namespace

void add_observer(Observer& observer) {
  std::lock_guard lock(observers_mutex);
  all_observers.at(observer_count) = &observer;
  ++observer_count;
}

std::span<Observer* const> observers() {
  return {all_observers.data(), observer_count.load(std::memory_order_acquire)};
}

const ConstructEvent* current_construct() {
  return construct_of_thread;
}

void run_observed(absl::FunctionRef<ConstructEvent()> describe, absl::FunctionRef<void()> work) {
  const ConstructEvent event = describe();
  const ConstructScope scope(event);
  try {
    surround(describe, work);
  } catch (const std::exception&) {
    for (Observer* observer : observers())
      observer->failed(event);
    throw;
  }
}

void run_observed(absl::FunctionRef<MemoryEvent()> describe, absl::FunctionRef<void()> work) {
  surround(describe, work);
}

void run_observed(absl::FunctionRef<LaunchEvent()> describe, absl::FunctionRef<void()> work) {
  surround(describe, work);
}

} // namespace offcheck
