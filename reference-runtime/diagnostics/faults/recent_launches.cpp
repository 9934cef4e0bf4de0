#include "diagnostics/faults/recent_launches.h"

#include "diagnostics/error.h"
#include "diagnostics/faults/record.h"
#include "diagnostics/source_names.h"
#include "images/library.h"

#include <deque>
#include <mutex>

namespace offcheck {
namespace {

class RecentLaunches final : public Observer {
public:
  explicit RecentLaunches(std::size_t most) : most_(most) {}

  void begin(const LaunchEvent& event) override {
    Kept kept{keep_text(event.entry.name.c_str()), event.device.number(), std::nullopt,
              capture_stack()};
    if (event.kernel.gpu_traits())
      kept.grid = event.launch.grid;
    std::lock_guard lock(mutex_);
    ++total_;
    if (launches_.size() == most_)
      launches_.pop_back();
    launches_.push_front(std::move(kept));
  }

  std::string describe() {
    std::unique_lock lock(mutex_);
    const std::deque<Kept> launches = launches_;
    std::size_t number = total_;
    lock.unlock();
    if (launches.empty())
      return {};
    std::string text =
        format("\n  the last %zu of %zu launches, newest first:", launches.size(), number);
    for (const auto& [symbol, device, grid, stack] : launches) {
      text += format("\n  launch %zu: kernel %s on device %d", number--,
                     describe_kernel(symbol).c_str(), device);
      if (grid)
        text += format(", %zu x %zu threads", product(grid->teams), product(grid->threads));
      text += describe_stack(stack);
    }
    return text;
  }

private:
  struct Kept {
    const char* symbol;
    int device;
    std::optional<GridRequest> grid;
    Stack stack;
  };

  static std::size_t product(const std::array<std::uint32_t, 3>& extents) {
    return std::size_t{extents[0]} * extents[1] * extents[2];
  }

  const std::size_t most_;
  std::mutex mutex_;
  std::deque<Kept> launches_;
  std::size_t total_ = 0;
};

constinit RecentLaunches* recent_launches = nullptr;

} // namespace

void keep_recent_launches(std::size_t count) {
  recent_launches = new RecentLaunches(count);
  add_observer(*recent_launches);
  watch_constructs();
}

std::string describe_recent_launches() {
  return recent_launches ? recent_launches->describe() : "";
}

} // namespace offcheck
