// What an omp_interop_t points to.
#pragma once

#include "devices/foreign_runtime.h"

#include <memory>
#include <optional>
#include <utility>
#include <vector>

namespace offcheck {

struct InteropObject {
  using Callback = void(InteropObject*, void* data);

  int device_number;
  bool has_targetsync;
  std::optional<ForeignRuntime> foreign;
  /// Null without `targetsync`, or without a foreign runtime.
  std::unique_ptr<ForeignQueue> queue;

  /// To be called once the foreign work that was queued before them has ended.
  std::vector<std::pair<Callback*, void*>> callbacks{};

  /// Waits for that work.
  void complete() {
    if (queue)
      queue->wait();
    for (auto [callback, data] : std::exchange(callbacks, {}))
      callback(this, data);
  }
};

} // namespace offcheck
