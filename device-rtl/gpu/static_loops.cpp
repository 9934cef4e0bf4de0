// clang's loops with a static schedule. Each thread asks once, and gets its first chunk and the
// distance to its next. Loops come with a step of 1.
#include "common/export.h"
#include "common/position.h"
#include "common/static_schedule.h"
#include "gpu/schedule_kinds.h"
#include "gpu/state.h"

using namespace offcheck::device;

namespace {

template <typename Index>
struct Bounds {
  int32_t* is_last;
  Index* lower;
  Index* upper;
  Index* stride;
};

/// Index is unsigned. A member with a number beyond the count gets nothing.
template <typename Index>
void share_out(Bounds<Index> bounds, Index chunk, Member<Index> member) {
  const Index lower = *bounds.lower, iterations = *bounds.upper - lower + 1;
  Index first = iterations, length = 0;
  *bounds.stride = iterations;
  *bounds.is_last = 0;
  if (member.number < member.count && chunk == 0) {
    for_each_chunk<Index>(iterations, 0, member, [&](Index start, Index size) {
      first = start;
      length = size;
      *bounds.is_last = start + size == iterations;
    });
  } else if (member.number < member.count && iterations != 0) {
    const Index last_chunk = (iterations - 1) / chunk;
    if (member.number <= last_chunk) {
      first = member.number * chunk;
      length = iterations - first < chunk ? iterations - first : chunk;
    }
    if (member.count <= last_chunk)
      *bounds.stride = member.count * chunk;
    *bounds.is_last = last_chunk % member.count == member.number;
  }
  *bounds.lower = lower + first;
  *bounds.upper = lower + first + length - 1;
}

template <typename Index>
void start_loop(int32_t kind, Bounds<Index> bounds, Index chunk) {
  kind = plain_kind(kind);
  if (kind == kStatic || kind == kDistribute)
    chunk = 0;
  if (kind == kDistribute || kind == kDistributeChunked)
    return share_out<Index>(bounds, chunk, {team_number(), team_count()});
  const Task& task = current_task();
  // Only the active team has several threads. Not asking task.team keeps a serial one off the
  // stack.
  const bool alone = task.team_size == 1 || block().active_team.in_doacross;
  share_out<Index>(bounds, chunk, {thread_number_in(task), alone ? 1 : task.team_size});
}

} // namespace

#define OFFCHECK_STATIC_INIT(name, Index)                                                          \
  OFFCHECK_DEVICE_FUNCTION void name(const void*, int32_t, int32_t kind, int32_t* is_last,         \
                                     Index* lower, Index* upper, Index* stride, Index,             \
                                     Index chunk) {                                                \
    start_loop<Index>(kind, {is_last, lower, upper, stride}, chunk);                               \
  }
#define OFFCHECK_STATIC_INITS(suffix, Index)                                                       \
  OFFCHECK_STATIC_INIT(__kmpc_for_static_init_##suffix, Index)                                     \
  OFFCHECK_STATIC_INIT(__kmpc_distribute_static_init_##suffix, Index)
OFFCHECK_STATIC_INITS(4, uint32_t)
OFFCHECK_STATIC_INITS(4u, uint32_t)
OFFCHECK_STATIC_INITS(8, uint64_t)
OFFCHECK_STATIC_INITS(8u, uint64_t)

OFFCHECK_DEVICE_FUNCTION void __kmpc_for_static_fini(const void*, int32_t) {}
OFFCHECK_DEVICE_FUNCTION void __kmpc_distribute_static_fini(const void*, int32_t) {}

// A lane cannot wait for another lane's iteration in lockstep. So thread 0 runs the whole of a
// doacross loop, in order, and each dependence is met before it is asked about.
OFFCHECK_DEVICE_FUNCTION void __kmpc_doacross_init(const void*, int32_t, int32_t, const void*) {
  const Task& task = current_task();
  once_for_team(task, [&] { task.team->in_doacross = true; });
}
OFFCHECK_DEVICE_FUNCTION void __kmpc_doacross_fini(const void*, int32_t) {
  const Task& task = current_task();
  once_for_team(task, [&] { task.team->in_doacross = false; });
}
OFFCHECK_DEVICE_FUNCTION void __kmpc_doacross_wait(const void*, int32_t, const int64_t*) {}
OFFCHECK_DEVICE_FUNCTION void __kmpc_doacross_post(const void*, int32_t, const int64_t*) {}
