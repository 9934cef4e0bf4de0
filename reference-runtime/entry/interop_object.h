// What an omp_interop_t points to.
#pragma once

#include <utility>
#include <vector>

namespace offcheck {

struct InteropObject {
  using Callback = void(InteropObject*, void* data);

  int device_number;
  bool has_targetsync;

  /// To be called once the foreign work that was queued before them has ended.
  std::vector<std::pair<Callback*, void*>> callbacks{};

  /// Waits for that work. The host device has no foreign runtime, and so never has any.
  void complete() {
    for (auto [callback, data] : std::exchange(callbacks, {}))
      callback(this, data);
  }
};

} // namespace offcheck
