#include "devices/virtual/virtual_launch.h"

#include "devices/virtual/block_run.h"
#include "devices/worker.h"
#include "diagnostics/error.h"

#include <numeric>
#include <sched.h>

namespace offcheck {
namespace {

/// How many blocks one core may have started and not finished, when they wait for each other.
constexpr std::size_t kMostResidentBlocks = 128;
/// With a seed every turn is short, so this many always share the core.
constexpr std::size_t kMostSeededBlocks = 16;

std::size_t usable_cores() {
  static const std::size_t count = [] {
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
  }();
  return count;
}

/// Hands out the blocks of a grid to the cores that run it.
class Grid {
public:
  explicit Grid(const VirtualLaunch& launch) : launch_(launch), count_(launch.blocks()) {
    if (!launch.seed)
      return;
    std::mt19937_64 random(*launch.seed);
    first_ = random() % count_;
    for (step_ = 1 + random() % count_; std::gcd(step_, count_) != 1;)
      --step_;
  }

  /// Runs blocks on the calling thread until none is left, or one has failed on any thread.
  void work() {
    try {
      run_blocks();
    } catch (const std::exception&) {
      if (!failed_.exchange(true))
        failure_ = std::current_exception();
    }
  }

  /// Once all have stopped working.
  void check() const {
    if (failure_)
      std::rethrow_exception(failure_);
    if (next_ < count_)
      fail("there is no address space left for the stacks of a block of %u threads",
           launch_.block_threads());
  }

private:
  bool start_next(BlockRun& run) {
    const std::uint64_t index = next_++;
    if (index >= count_)
      return false;
    run.start(static_cast<std::uint64_t>((__uint128_t{index} * step_ + first_) % count_));
    return true;
  }

  void run_blocks() {
    const std::size_t most = launch_.seed ? kMostSeededBlocks : kMostResidentBlocks;
    std::vector<std::unique_ptr<BlockRun>> resident;
    do {
      // Every block here has used up a turn, so it may be waiting for one that has not started.
      if (next_ < count_ && resident.size() < most)
        if (std::unique_ptr<BlockRun> run = BlockRun::create(launch_); run && start_next(*run))
          resident.push_back(std::move(run));
      std::erase_if(resident, [&](const std::unique_ptr<BlockRun>& run) {
        while (!failed_ && run->resume())
          if (!start_next(*run))
            return true;
        return false;
      });
      if (!resident.empty() && !launch_.seed)
        std::this_thread::yield();
    } while (!resident.empty() && !failed_);
  }

  const VirtualLaunch& launch_;
  const std::uint64_t count_;
  /// Block number i to start is (first_ + i * step_) modulo count_.
  std::uint64_t first_ = 0, step_ = 1;
  std::atomic<std::uint64_t> next_{0};
  std::atomic<bool> failed_{false};
  std::exception_ptr failure_;
};

} // namespace

void run_grid(const VirtualLaunch& launch) {
  // Never destroyed, as static destructors may still offload.
  static auto* const pool = new WorkerPool;
  Grid grid(launch);
  auto work = [&] { grid.work(); };
  const absl::FunctionRef<void()> job(work);

  std::vector<std::unique_ptr<Worker>> helpers(
      launch.seed ? 0 : std::min<std::uint64_t>(usable_cores(), launch.blocks()) - 1);
  for (std::unique_ptr<Worker>& helper : helpers)
    helper = pool->take();
  for (std::unique_ptr<Worker>& helper : helpers)
    helper->start(job);
  grid.work();
  for (std::unique_ptr<Worker>& helper : helpers) {
    helper->finish();
    pool->put_back(std::move(helper));
  }
  grid.check();
}

std::uint32_t blocks_to_fill_cores() {
  // Several for each core, so that cores that finish early find more to do.
  return static_cast<std::uint32_t>(std::max<std::size_t>(16, 4 * usable_cores()));
}

} // namespace offcheck
