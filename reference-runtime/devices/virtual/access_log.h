// The accesses of one launch that the mapping checks are to hear of.
#pragma once

#include "devices/access_tracker.h"
#include "devices/virtual/fiber.h"
#include "devices/virtual/virtual_launch.h"

#include <set>

namespace offcheck {

class AccessLog {
public:
  struct Step {
    abi::Range range;
    std::uint32_t site;
  };

  /// Keeps the first of each kind in an extent. Any thread of the launch may call it.
  void add(DeviceAccess::Kind kind, abi::Range extent, const Fiber& fiber, Step step,
           std::uint32_t use_site);

  /// Once the launch has ended, with what it threw, if anything. That is thrown again.
  void deliver(const VirtualLaunch& launch, AccessListener& listener,
               const std::exception_ptr& failure) const;

private:
  struct Entry {
    DeviceAccess::Kind kind;
    abi::Range extent;
    Step step;
    std::uint32_t use_site;
    std::array<std::uint32_t, 3> block, thread;
  };

  std::mutex mutex_;
  std::set<std::pair<DeviceAccess::Kind, Address>> seen_;
  std::vector<Entry> entries_;
};

} // namespace offcheck
