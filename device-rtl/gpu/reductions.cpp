// Reductions. The compiler supplies the functions that move and combine a list of variables. A
// thread for which an entry point returns 1 goes on to add its list to the original variables.
#include "common/export.h"
#include "common/position.h"
#include "gpu/output.h"
#include "gpu/spin_lock.h"
#include "gpu/state.h"

using namespace offcheck;
using namespace offcheck::device;

namespace {

/// Fetches the list of the lane `distance` above. With kPartialWarp, lanes below `distance` combine
/// it with theirs, and the others take it in place of theirs.
using ShuffleAndCombine = void(void* list, int16_t lane, int16_t distance, int16_t method);
constexpr int16_t kPartialWarp = 1;
/// Moves the list of each warp's first lane to the thread whose number is that of the warp.
using GatherWarps = void(void* list, int32_t warps);
using WithBuffer = void(void* buffer, int32_t record, void* list);

/// How many lanes of the calling thread's warp are in the team.
uint32_t team_lanes() {
  const uint32_t left = current_task().team_size - (thread_in_block() & -warp_size());
  return left < warp_size() ? left : warp_size();
}

LaneMask team_lane_mask() {
  return ~LaneMask{0} >> (64 - team_lanes());
}

/// Leaves the result of the first `lanes` lanes in lane 0. All the team's lanes take part.
void reduce_in_warp(void* list, ShuffleAndCombine* shuffle, uint32_t lanes) {
  for (; lanes > 1; lanes -= lanes / 2)
    shuffle(list, static_cast<int16_t>(thread_in_block() % warp_size()),
            static_cast<int16_t>(lanes / 2), kPartialWarp);
}

} // namespace

OFFCHECK_DEVICE_FUNCTION uint32_t __kmpc_shuffle_int32(uint32_t value, int16_t distance,
                                                       int16_t width) {
  return shuffle_down(team_lane_mask(), value, distance, width);
}

OFFCHECK_DEVICE_FUNCTION uint64_t __kmpc_shuffle_int64(uint64_t value, int16_t distance,
                                                       int16_t width) {
  return shuffle_down(team_lane_mask(), value, distance, width);
}

OFFCHECK_DEVICE_FUNCTION int32_t __kmpc_nvptx_parallel_reduce_nowait_v2(const void*, uint64_t,
                                                                        void* list,
                                                                        ShuffleAndCombine* shuffle,
                                                                        GatherWarps* gather) {
  const uint32_t threads = current_task().team_size;
  if (threads == 1)
    return 1;
  reduce_in_warp(list, shuffle, team_lanes());
  if (const uint32_t warps = (threads - 1) / warp_size() + 1; warps > 1) {
    gather(list, static_cast<int32_t>(warps));
    if (thread_in_block() < warp_size())
      reduce_in_warp(list, shuffle, warps);
  }
  return thread_in_block() == 0;
}

OFFCHECK_DEVICE_FUNCTION void* __kmpc_reduction_get_fixed_buffer() {
  return block().launch ? block().launch + 1 : nullptr;
}

// Each team adds its result to one record, under a lock that a single thread of it asks for. The
// last team to do so takes the total. No team waits for one that may not have started.
OFFCHECK_DEVICE_FUNCTION int32_t __kmpc_nvptx_teams_reduce_nowait_v2(
    const void*, void* buffer, uint32_t, uint64_t, void* list, ShuffleAndCombine*, GatherWarps*,
    WithBuffer* copy_to_buffer, WithBuffer* combine_into_buffer, WithBuffer* copy_to_list,
    WithBuffer*) {
  const bool all_are_here = abi::runs_on_all_threads(block().mode) || current_task().team_size > 1;
  if (all_are_here && thread_in_block() != 0)
    return 0;
  if (team_count() == 1)
    return 1;
  abi::LaunchEnvironment* launch = block().launch;
  if (!launch)
    fail("the compiler set no room aside for this kernel's reduction across teams");

  spin_lock::acquire(&launch->reduction_lock);
  const uint32_t earlier = launch->teams_reduced;
  (earlier == 0 ? copy_to_buffer : combine_into_buffer)(buffer, 0, list);
  const bool is_last = earlier + 1 == team_count();
  if (is_last)
    copy_to_list(buffer, 0, list);
  launch->teams_reduced = is_last ? 0 : earlier + 1;
  spin_lock::release(&launch->reduction_lock);
  return is_last;
}
