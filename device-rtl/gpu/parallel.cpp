// Parallel regions.
#include "common/export.h"
#include "gpu/output.h"
#include "gpu/unfinished_tasks.h"
#include "gpu/workers.h"

using namespace offcheck;
using namespace offcheck::device;

namespace {

template <typename, int64_t... Index>
struct BodyOf {
  template <int64_t>
  using Word = void*;

  [[gnu::always_inline]] static void call(void* body, int32_t* ids, void** arguments) {
    reinterpret_cast<void (*)(int32_t*, int32_t*, Word<Index>...)>(body)(ids, ids + 1,
                                                                         arguments[Index]...);
  }
};

template <typename, int64_t... Count>
struct AnyBody {
  [[gnu::always_inline]] static void call(void* body, int32_t* ids, void** arguments,
                                          int64_t count) {
    (void)((count == Count &&
            (__make_integer_seq<BodyOf, int64_t, Count>::call(body, ids, arguments), true)) ||
           ...);
  }
};

/// A GPU's calls must match the callee's parameters exactly. Once this is inlined, `count` is
/// known.
[[gnu::always_inline]] inline void run_as(Task& task, void* body, void** arguments, int64_t count) {
  int32_t ids[2] = {static_cast<int32_t>(thread_in_block()), 0};
  set_current_task(&task);
  __make_integer_seq<AnyBody, int64_t, kMostRegionArguments + 1>::call(body, ids, arguments, count);
  unfinished_tasks::wait_for_region();
  set_current_task(task.parent);
}

/// The optimiser keeps such a copy in registers, where it gives one of the whole a place on the
/// stack.
ControlVariables by_members(const ControlVariables& variables) {
  const auto [threads, levels, schedule, chunk, device, dynamic, allocator] = variables;
  return {threads, levels, schedule, chunk, device, dynamic, allocator};
}

uint32_t choose_team_size(const Task& task, int32_t requested) {
  const uint32_t wanted = requested > 0 ? requested : task.variables.threads;
  const uint32_t limit = block().thread_limit;
  return wanted == 0 || wanted > limit ? limit : wanted;
}

} // namespace

OFFCHECK_DEVICE_FUNCTION [[gnu::always_inline]] void
__kmpc_parallel_60(const void*, int32_t, int32_t condition, int32_t threads, int32_t, void* body,
                   void* wrapper, void** arguments, int64_t count, int32_t strict) {
  if (count > kMostRegionArguments)
    fail("a parallel region uses more than 64 variables from outside it");
  Task& parent = current_task();
  const abi::ExecutionMode mode = block().mode;
  const bool all_are_here = parent.level == 0 && abi::runs_on_all_threads(mode);
  // flang gives no wrapper, without which workers cannot be sent into the region.
  const bool can_fork = all_are_here || (parent.level == 0 && wrapper);

  Team serial_team;
  serial_team.in_doacross = false;
  Task region;
  region.variables = by_members(parent.variables);
  region.parent = &parent;
  region.team_size = can_fork && condition && parent.variables.active_levels != 0
                         ? choose_team_size(parent, threads)
                         : 1;
  region.team = region.team_size > 1 ? &block().active_team : &serial_team;
  region.level = parent.level + 1;
  region.in_parallel = parent.in_parallel || region.team_size > 1;
  region.is_explicit = region.is_final = false;
  region.home = Task::Home::Own;
  if (strict && condition && threads > 0 && region.team_size != static_cast<uint32_t>(threads))
    fail("a parallel region cannot have the threads that num_threads(strict: ...) asks for");

  if (!all_are_here && region.team_size > 1)
    return run_on_workers(region, wrapper, arguments, count);

  // In a Converted kernel, slow threads may still be reading what the region is about to write.
  if (all_are_here &&
      (region.team_size != block_threads() || mode == abi::ExecutionMode::Converted)) {
    if (thread_in_block() == 0)
      reset_team_barrier();
    aligned_block_barrier();
  }
  if (!all_are_here || thread_in_block() < region.team_size)
    run_as(region, body, arguments, count);
  // Not an aligned one: lanes that are outside the team get here long before the others.
  if (all_are_here)
    unaligned_block_barrier();
}

OFFCHECK_DEVICE_FUNCTION uint16_t __kmpc_parallel_level(const void*, int32_t) {
  return static_cast<uint16_t>(current_task().level);
}

// A league and its threads are fixed by the launch, and threads cannot move.
OFFCHECK_DEVICE_FUNCTION void __kmpc_push_num_teams(const void*, int32_t, int32_t, int32_t) {}
OFFCHECK_DEVICE_FUNCTION void __kmpc_push_proc_bind(const void*, int32_t, int32_t) {}
