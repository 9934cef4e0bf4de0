// Runs the threads of a block as fibers, on one thread of the host.
//
// A fiber runs until it has to wait, then picks the next one itself and jumps straight to it. The
// host's own context gets control back only when the block has ended, has failed, or has used up
// its turn. Code on a fiber's stack never throws and never formats a message.
#pragma once

#include "devices/virtual/access_checker.h"
#include "devices/virtual/block_failure.h"
#include "devices/virtual/block_memory.h"
#include "devices/virtual/warp.h"

#include <random>

namespace offcheck {

class BlockRun {
public:
  /// Null if there is no room for its stacks. It can run one block after another.
  static std::unique_ptr<BlockRun> create(const VirtualLaunch& launch);
  BlockRun(const VirtualLaunch& launch, BlockMemory memory);

  void start(std::uint64_t block);
  /// Runs for a turn. Returns whether the block has ended; throws DeviceFault if it has failed.
  bool resume();

  // For the fiber that is running.
  std::uint32_t barrier(Fiber& fiber, std::uint32_t id, bool aligned, bool predicate);
  void warp_operation(Fiber& fiber);
  void pause(Fiber& fiber, abi::Pause why);
  AccessChecker& checker() { return checker_; }
  [[noreturn]] void stop(Fiber& fiber, abi::Stop why);
  [[noreturn]] void abandon(const BlockFailure& failure);

private:
  Warp& warp_of(const Fiber& fiber) { return warps_[fiber.number >> warp_shift_]; }
  void make_ready(Fiber& fiber);
  Fiber& take_ready();
  void update_warp(const Fiber& fiber);
  void release_barrier();
  void make_progress();
  void give_way(Fiber& fiber);
  void switch_to(Fiber* next, void** save);

  const VirtualLaunch& launch_;
  BlockMemory memory_;
  AccessChecker checker_;
  int warp_shift_;
  abi::VirtualBlock block_{};
  std::vector<Fiber> fibers_;
  std::vector<Warp> warps_;
  /// A thread that has exited hands its stack on, so a kernel with no barrier touches only two.
  std::vector<abi::Range> free_stacks_;

  /// A queue of the fibers that can run. Its size is a power of two.
  std::vector<Fiber*> ready_;
  std::size_t ready_front_ = 0, ready_count_ = 0;
  std::optional<std::minstd_rand> random_;

  std::uint32_t alive_ = 0;
  /// Those at a block barrier, in the order in which they came.
  std::vector<Fiber*> at_barrier_;
  /// The first at an aligned barrier, for the block or, on AMD, for each wave.
  std::vector<const Fiber*> first_aligned_;

  /// Goes up whenever a thread may have changed something.
  std::uint64_t progress_ = 1;
  /// Threads that have looked since then, and are still waiting on shared memory.
  std::size_t stuck_ = 0;
  /// Switches left before the block gives other blocks a chance.
  std::uint32_t turn_left_ = 0;

  void* host_context_ = nullptr;
  std::optional<BlockFailure> failure_;
};

} // namespace offcheck
