// Which kernels are running, in a form that a signal handler on any thread can read.
#pragma once

#include "devices/device.h"

#include <atomic>

namespace offcheck {

struct Entry;

/// One for each thread that launches. Only its owner writes it, and it is never freed.
struct alignas(64) LaunchSlot {
  std::atomic<const Entry*> entry{nullptr}; ///< Null between launches.
  std::atomic<const Device*> device{nullptr};
  std::atomic<bool> is_taken{true};
  LaunchSlot* next = nullptr;
  /// On which the thread handles signals, unless it has another. Its own may be what has run out.
  void* signal_stack = nullptr;

  static inline constinit std::atomic<LaunchSlot*> first{nullptr};
  static inline constinit thread_local LaunchSlot* own = nullptr;

  /// Gives the calling thread a slot until it exits.
  [[gnu::cold]] static LaunchSlot& take();
};

/// Marks a launch for as long as it lives. A region on the host device may launch another.
class RunningKernel {
public:
  RunningKernel(const Device& device, const Entry& entry)
      : slot_(LaunchSlot::own ? *LaunchSlot::own : LaunchSlot::take()),
        outer_entry_(slot_.entry.load(std::memory_order_relaxed)),
        outer_device_(slot_.device.load(std::memory_order_relaxed)) {
    slot_.device.store(&device, std::memory_order_relaxed);
    slot_.entry.store(&entry, std::memory_order_release);
  }
  ~RunningKernel() {
    slot_.entry.store(outer_entry_, std::memory_order_release);
    if (outer_entry_)
      slot_.device.store(outer_device_, std::memory_order_relaxed);
  }
  RunningKernel(const RunningKernel&) = delete;
  RunningKernel& operator=(const RunningKernel&) = delete;

private:
  LaunchSlot& slot_;
  const Entry* outer_entry_;
  const Device* outer_device_;
};

} // namespace offcheck
