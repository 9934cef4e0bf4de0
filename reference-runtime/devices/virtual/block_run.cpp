#include "devices/virtual/block_run.h"

#include "diagnostics/error.h"

#include <bit>
#include <boost/context/detail/fcontext.hpp>
#include <cstring>

namespace offcheck {
namespace {

namespace context = boost::context::detail;
using State = Fiber::State;

constexpr std::size_t kPage = 4096, kCacheLine = 64;
/// Reads between pauses, and pauses in a row before the block is taken to be waiting for another.
constexpr std::uint32_t kPatience = 16, kPausesPerTurn = 4096;
/// With a seed, turns are short and threads pause at every chance, to bring races out.
constexpr std::uint32_t kMostSeededSwitches = 64;

/// Stacks are staggered, or all their tops would compete for the same lines of the cache.
std::size_t stack_pitch(const VirtualLaunch& launch) {
  return (launch.stack_size + kPage - 1) / kPage * kPage + 5 * kCacheLine;
}

std::size_t stacks_offset(const VirtualLaunch& launch) {
  return (launch.shared_size() / kPage + 1) * kPage;
}

/// What a context passes to the one that it jumps to, which is the first to learn where it stopped.
struct Jump {
  void** save;
  Fiber* next;
};

Fiber* arrive(context::transfer_t from) {
  const Jump& jump = *static_cast<Jump*>(from.data);
  *jump.save = from.fctx;
  return jump.next;
}

void unflatten(std::uint64_t number, const std::array<std::uint32_t, 3>& sizes,
               std::uint32_t (&id)[3]) {
  id[0] = static_cast<std::uint32_t>(number % sizes[0]);
  id[1] = static_cast<std::uint32_t>(number / sizes[0] % sizes[1]);
  id[2] = static_cast<std::uint32_t>(number / sizes[0] / sizes[1]);
}

} // namespace

std::unique_ptr<BlockRun> BlockRun::create(const VirtualLaunch& launch) {
  std::optional<BlockMemory> memory = BlockMemory::obtain(
      stacks_offset(launch) + launch.block_threads() * stack_pitch(launch), launch.is_amd());
  return memory ? std::make_unique<BlockRun>(launch, std::move(*memory)) : nullptr;
}

BlockRun::BlockRun(const VirtualLaunch& launch, BlockMemory memory)
    : launch_(launch), memory_(std::move(memory)), checker_(launch),
      warp_shift_(std::countr_zero(launch.warp_size)), fibers_(launch.block_threads()),
      ready_(std::bit_ceil(fibers_.size())) {
  const GridRequest& grid = launch.grid;
  for (std::size_t axis = 0; axis < grid.teams.size(); ++axis) {
    block_.threads[axis] = grid.threads[axis];
    block_.blocks[axis] = block_.implicit_arguments.blocks[axis] = grid.teams[axis];
    block_.dispatch_packet.threads[axis] = block_.implicit_arguments.threads[axis] =
        static_cast<std::uint16_t>(grid.threads[axis]);
    block_.dispatch_packet.total_threads[axis] = grid.teams[axis] * grid.threads[axis];
  }
  block_.shared = {memory_.begin(), launch.shared_size()};
  block_.dynamic_shared_size = grid.dynamic_memory;

  const std::size_t pitch = stack_pitch(launch);
  free_stacks_.reserve(fibers_.size());
  at_barrier_.reserve(fibers_.size());
  for (std::uint32_t number = 0; Fiber& fiber : fibers_) {
    fiber.block = &block_;
    fiber.run = this;
    fiber.lane = number % launch.warp_size;
    unflatten(number, grid.threads, fiber.id);
    fiber.number = number++;
    free_stacks_.push_back(
        {memory_.begin() + stacks_offset(launch) + (fibers_.size() - number) * pitch, pitch});
  }
}

void BlockRun::start(std::uint64_t block) {
  unflatten(block, launch_.grid.teams, block_.id);
  std::memset(pointer_to(block_.shared.begin), kPoisonByte, block_.shared.size);
  if (launch_.seed) {
    std::seed_seq seeds{*launch_.seed, static_cast<std::uint32_t>(block)};
    random_.emplace(seeds);
  }
  warps_.clear();
  for (std::size_t first = 0; first < fibers_.size(); first += launch_.warp_size)
    warps_.emplace_back(std::span(&fibers_[first],
                                  std::min<std::size_t>(launch_.warp_size, fibers_.size() - first)),
                        launch_.is_amd());
  first_aligned_.assign(launch_.is_amd() ? warps_.size() : 1, nullptr);
  alive_ = static_cast<std::uint32_t>(fibers_.size());
  for (Fiber& fiber : fibers_) {
    fiber.state = State::Unstarted;
    fiber.depth = 0;
    fiber.patience = random_ ? 1 : kPatience;
    make_ready(fiber);
  }
}

bool BlockRun::resume() {
  turn_left_ = random_ ? 1 + (*random_)() % kMostSeededSwitches : kPausesPerTurn;
  switch_to(&take_ready(), &host_context_);
  if (!failure_ && alive_ != 0 && ready_count_ == stuck_)
    failure_ = {BlockFailure::Kind::Deadlock, &fibers_.front()};
  if (failure_)
    throw describe_failure(launch_, fibers_, *failure_);
  return alive_ == 0;
}

void BlockRun::make_ready(Fiber& fiber) {
  ready_[(ready_front_ + ready_count_++) & (ready_.size() - 1)] = &fiber;
}

Fiber& BlockRun::take_ready() {
  const std::size_t mask = ready_.size() - 1;
  if (random_)
    std::swap(ready_[ready_front_ & mask],
              ready_[(ready_front_ + (*random_)() % ready_count_) & mask]);
  --ready_count_;
  return *ready_[ready_front_++ & mask];
}

void BlockRun::switch_to(Fiber* next, void** save) {
  void* target = next ? next->context : host_context_;
  if (next && next->state == State::Unstarted) {
    next->stack = free_stacks_.back();
    free_stacks_.pop_back();
    target = context::make_fcontext(pointer_to(next->stack.begin + next->stack.size),
                                    next->stack.size, [](context::transfer_t from) {
                                      Fiber& fiber = *arrive(from);
                                      const VirtualLaunch& launch = fiber.run->launch_;
                                      fiber.state = State::Running;
                                      launch.kernel.run(&fiber, launch.arguments);
                                      fiber.run->stop(fiber, abi::Stop::Exit);
                                    });
  }
  Jump jump{save, next};
  arrive(context::jump_fcontext(target, &jump));
}

void BlockRun::update_warp(const Fiber& fiber) {
  const LaneMask released = warp_of(fiber).update(fiber);
  if (released == 0)
    return;
  make_progress();
  for_each_lane(released,
                [&](unsigned lane) { make_ready(fibers_[fiber.number - fiber.lane + lane]); });
}

void BlockRun::make_progress() {
  ++progress_;
  stuck_ = 0;
}

void BlockRun::give_way(Fiber& fiber) {
  const bool turn_is_over = (random_ || fiber.state == State::Paused) && --turn_left_ == 0;
  Fiber* next = turn_is_over || ready_count_ == stuck_ ? nullptr : &take_ready();
  // Only now is the stack of an exited thread safe to hand on: it is still in use until the jump.
  void* unused = nullptr;
  if (fiber.state == State::Exited) {
    const abi::Range own = fiber.stack;
    if (next && next->state == State::Unstarted)
      free_stacks_.insert(free_stacks_.end() - 1, own);
    else
      free_stacks_.push_back(own);
  }
  if (next != &fiber)
    switch_to(next, fiber.state == State::Exited ? &unused : &fiber.context);
}

void BlockRun::release_barrier() {
  if (at_barrier_.empty() || at_barrier_.size() != alive_)
    return;
  std::uint32_t true_predicates = 0;
  for (const Fiber* fiber : at_barrier_) {
    if (fiber->barrier != at_barrier_.front()->barrier)
      return;
    true_predicates += static_cast<std::uint32_t>(fiber->value);
  }
  // In order of their numbers, so that neighbours go on using neighbouring memory.
  for (Fiber& fiber : fibers_) {
    if (fiber.state != State::AtBarrier)
      continue;
    fiber.state = State::Running;
    fiber.result = true_predicates;
    warp_of(fiber).update(fiber);
    make_ready(fiber);
  }
  at_barrier_.clear();
  std::ranges::fill(first_aligned_, nullptr);
}

std::uint32_t BlockRun::barrier(Fiber& fiber, std::uint32_t id, bool aligned, bool predicate) {
  fiber.state = State::AtBarrier;
  fiber.barrier = id;
  fiber.value = predicate;
  if (aligned) {
    const Fiber*& first = first_aligned_[launch_.is_amd() ? fiber.number >> warp_shift_ : 0];
    if (first && !first->is_with(fiber))
      abandon({BlockFailure::Kind::DivergentBarrier, &fiber});
    first = &fiber;
  }
  at_barrier_.push_back(&fiber);
  make_progress();
  update_warp(fiber);
  release_barrier();
  give_way(fiber);
  return static_cast<std::uint32_t>(fiber.result);
}

void BlockRun::warp_operation(Fiber& fiber) {
  if (fiber.lanes != abi::kConvergedLanes && !(fiber.lanes >> fiber.lane & 1))
    abandon({BlockFailure::Kind::LaneNotInMask, &fiber});
  fiber.state = State::AtWarpOperation;
  make_progress();
  update_warp(fiber);
  give_way(fiber);
}

void BlockRun::pause(Fiber& fiber, abi::Pause why) {
  fiber.state = State::Paused;
  fiber.patience = random_ ? 1 : kPatience;
  if (why != abi::Pause::StillWaitingOnBlock)
    make_progress();
  else if (std::exchange(fiber.stuck_at, progress_) != progress_)
    ++stuck_;
  update_warp(fiber);
  make_ready(fiber);
  give_way(fiber);
  fiber.state = State::Running;
  warp_of(fiber).update(fiber);
}

void BlockRun::stop(Fiber& fiber, abi::Stop why) {
  if (why != abi::Stop::Exit)
    abandon({why == abi::Stop::Trap ? BlockFailure::Kind::Trap : BlockFailure::Kind::StackOverflow,
             &fiber});
  fiber.state = State::Exited;
  --alive_;
  make_progress();
  update_warp(fiber);
  // As on hardware, a barrier does not wait for threads that have exited.
  release_barrier();
  give_way(fiber);
  __builtin_unreachable();
}

void BlockRun::abandon(const BlockFailure& failure) {
  failure_ = failure;
  void* unused = nullptr;
  switch_to(nullptr, &unused);
  __builtin_unreachable();
}

} // namespace offcheck
