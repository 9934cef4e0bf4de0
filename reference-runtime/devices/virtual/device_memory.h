// All the memory, apart from stacks and shared memory, that one virtual GPU's code may use.
#pragma once

#include "devices/virtual/guarded_arena.h"
#include "devices/virtual/reachable_memory.h"

#include <atomic>

namespace offcheck {

class DeviceMemory {
public:
  /// `host_arena` holds host and shared allocations, for all devices of the kind.
  explicit DeviceMemory(GuardedArena& host_arena) : host(host_arena) {}

  GuardedArena own;
  GuardedArena& host;
  /// What has no marks, and the images.
  ReachableMemory reachable;
  std::atomic<bool> is_unified = false;

  void add_image(Shadow& shadow) {
    std::lock_guard lock(mutex_);
    images_.push_back(&shadow);
  }
  void remove_image(Shadow& shadow) {
    std::lock_guard lock(mutex_);
    std::erase(images_, &shadow);
  }

  /// Null if that byte has no mark.
  Shadow* shadow_of(Address address) {
    if (own.range().holds(address))
      return &own.shadow();
    if (host.range().holds(address))
      return &host.shadow();
    std::shared_lock lock(mutex_);
    for (Shadow* image : images_)
      if (image->range().holds(address))
        return image;
    return nullptr;
  }

  /// Whether the host may store there directly, so that nobody can tell what has been written.
  bool host_may_write(const Shadow& shadow) { return is_unified || &shadow == &host.shadow(); }

private:
  std::shared_mutex mutex_;
  std::vector<Shadow*> images_;
};

} // namespace offcheck
