// clang's loops with any other schedule, or with `ordered`. Threads ask for chunk after chunk.
//
// Dynamic and guided chunks go to whoever asks. Other loops run in rounds between barriers, in
// which a thread with nothing to do gets an empty chunk. An ordered loop has one chunk in each
// round, so no thread ever waits inside the body, where it would stop the lanes that it was waiting
// for.
#include "common/export.h"
#include "common/static_schedule.h"
#include "gpu/atomic.h"
#include "gpu/schedule_kinds.h"
#include "gpu/state.h"

using namespace offcheck::device;

namespace {

struct Chunk {
  uint64_t first;
  uint64_t length;
};

uint64_t smaller(uint64_t one, uint64_t other) {
  return one < other ? one : other;
}

[[gnu::noinline]] void start_loop(int32_t kind, uint64_t lower, uint64_t iterations,
                                  uint64_t chunk) {
  const Task& task = current_task();
  kind = plain_kind(kind);
  const bool ordered = kind >= kStaticChunked + kOrderedOffset && kind <= kAuto + kOrderedOffset;
  kind -= ordered ? kOrderedOffset : 0;
  Schedule schedule = kind == kDynamic  ? Schedule::Dynamic
                      : kind == kGuided ? Schedule::Guided
                                        : Schedule::Static;
  if (kind == kRuntime) {
    schedule = static_cast<Schedule>(task.variables.schedule & ~kMonotonic);
    chunk = task.variables.chunk;
  }
  if (kind == kStatic)
    chunk = 0;
  if (kind == kAuto || schedule == Schedule::Auto) {
    schedule = Schedule::Static;
    chunk = 0;
  }
  if (schedule != Schedule::Static && chunk == 0)
    chunk = 1;
  once_for_team(task, [&] {
    task.team->loop = {lower, iterations, smaller(chunk, iterations),
                       0,     schedule,   ordered || task.team->in_doacross};
  });
}

/// For a dynamic or guided loop, whose cursor is the first iteration that no thread has.
bool take_chunk(const Task& task, DispatchedLoop& loop, Chunk& chunk) {
  // A team of one keeps its loop in private memory, where there are no atomic operations.
  if (task.team_size == 1) {
    chunk = {loop.cursor, loop.iterations - loop.cursor};
    loop.cursor = loop.iterations;
    return chunk.length != 0;
  }
  uint64_t* cursor = &block().active_team.loop.cursor;
  chunk.first = atomic::load<Scope::Block>(cursor);
  do {
    const uint64_t left = loop.iterations - chunk.first;
    if (left == 0)
      return false;
    const uint64_t share = loop.schedule == Schedule::Guided ? (left - 1) / task.team_size + 1 : 0;
    chunk.length = smaller(share > loop.chunk ? share : loop.chunk, left);
  } while (!atomic::replace<Scope::Block>(cursor, chunk.first, chunk.first + chunk.length));
  return true;
}

/// For the others, whose cursor is the number of the first chunk of the next round.
bool join_round(const Task& task, DispatchedLoop& loop, Chunk& chunk) {
  const uint64_t size = task.team_size, thread = thread_number_in(task);
  const uint64_t round = loop.cursor, per_round = loop.ordered ? 1 : size;
  once_for_team(task, [&] { loop.cursor = round + per_round; });
  const uint64_t chunks =
      loop.chunk == 0 ? smaller(size, loop.iterations) : (loop.iterations - 1) / loop.chunk + 1;
  const uint64_t mine = loop.ordered ? round : round + thread;
  chunk = {0, 0};
  if (mine < chunks && mine % size == thread) {
    if (loop.chunk != 0)
      chunk = {mine * loop.chunk, smaller(loop.chunk, loop.iterations - mine * loop.chunk)};
    else
      for_each_chunk<uint64_t>(loop.iterations, 0, {thread, size},
                               [&](uint64_t first, uint64_t length) { chunk = {first, length}; });
  }
  return round < chunks;
}

[[gnu::noinline]] bool next_chunk(int32_t* is_last, uint64_t& lower, uint64_t& upper) {
  const Task& task = current_task();
  DispatchedLoop& loop = task.team->loop;
  Chunk chunk;
  if (!(loop.ordered || loop.schedule == Schedule::Static ? join_round(task, loop, chunk)
                                                          : take_chunk(task, loop, chunk)))
    return false;
  lower = chunk.length ? loop.lower_bound + chunk.first : 1;
  upper = chunk.length ? lower + chunk.length - 1 : 0;
  *is_last = chunk.length && chunk.first + chunk.length == loop.iterations;
  return true;
}

} // namespace

// Loops come with a step of 1.
#define OFFCHECK_DISPATCH(suffix, Index)                                                           \
  OFFCHECK_DEVICE_FUNCTION void __kmpc_dispatch_init_##suffix(                                     \
      const void*, int32_t, int32_t kind, Index lower, Index upper, Index, Index chunk) {          \
    const auto first = static_cast<uint64_t>(lower);                                               \
    start_loop(kind, first, upper < lower ? 0 : static_cast<uint64_t>(upper) - first + 1, chunk);  \
  }                                                                                                \
  OFFCHECK_DEVICE_FUNCTION int32_t __kmpc_dispatch_next_##suffix(                                  \
      const void*, int32_t, int32_t* is_last, Index* lower, Index* upper, Index* step) {           \
    uint64_t first, last;                                                                          \
    if (!next_chunk(is_last, first, last))                                                         \
      return 0;                                                                                    \
    *lower = static_cast<Index>(first);                                                            \
    *upper = static_cast<Index>(last);                                                             \
    *step = 1;                                                                                     \
    return 1;                                                                                      \
  }                                                                                                \
  OFFCHECK_DEVICE_FUNCTION void __kmpc_dispatch_fini_##suffix(const void*, int32_t) {}
OFFCHECK_DISPATCH(4, int32_t)
OFFCHECK_DISPATCH(4u, uint32_t)
OFFCHECK_DISPATCH(8, int64_t)
OFFCHECK_DISPATCH(8u, uint64_t)

OFFCHECK_DEVICE_FUNCTION void __kmpc_dispatch_deinit(const void*, int32_t) {}
OFFCHECK_DEVICE_FUNCTION void __kmpc_ordered(const void*, int32_t) {}
OFFCHECK_DEVICE_FUNCTION void __kmpc_end_ordered(const void*, int32_t) {}
