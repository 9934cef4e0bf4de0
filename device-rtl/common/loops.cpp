// flang's loops: it outlines the body, and leaves the whole loop to the runtime.
#include "common/export.h"
#include "common/position.h"
#include "common/static_schedule.h"

using namespace offcheck::device;

namespace {

template <typename Index>
struct Loop {
  void (*body)(Index iteration, void* shared);
  void* shared;

  void run(Index first, Index length) const {
    for (Index step = 0; step < length; ++step)
      body(first + step, shared);
  }

  void share_among_threads(Index first, Index length, Index chunk) const {
    for_each_chunk<Index>(length, chunk, {thread_number(), thread_count()},
                          [&](Index offset, Index part) { run(first + offset, part); });
  }
};

template <typename Index, typename Visitor>
void share_among_teams(Index iterations, Index chunk, Visitor visit) {
  for_each_chunk<Index>(iterations, chunk, {team_number(), team_count()}, visit);
}

} // namespace

// The thread count that flang passes is the one that thread_count() gives. The last argument
// promises one iteration per thread, which changes nothing here. A trip count is never negative, so
// the signed forms are the same as the unsigned.
#define OFFCHECK_LOOPS(suffix, Index)                                                              \
  OFFCHECK_DEVICE_FUNCTION void __kmpc_for_static_loop_##suffix(                                   \
      const void*, void (*body)(Index, void*), void* shared, Index iterations, Index, Index chunk, \
      uint8_t) {                                                                                   \
    Loop<Index>{body, shared}.share_among_threads(0, iterations, chunk);                           \
  }                                                                                                \
  OFFCHECK_DEVICE_FUNCTION void __kmpc_distribute_static_loop_##suffix(                            \
      const void*, void (*body)(Index, void*), void* shared, Index iterations, Index chunk,        \
      uint8_t) {                                                                                   \
    share_among_teams(iterations, chunk, [&](Index first, Index length) {                          \
      Loop<Index>{body, shared}.run(first, length);                                                \
    });                                                                                            \
  }                                                                                                \
  OFFCHECK_DEVICE_FUNCTION void __kmpc_distribute_for_static_loop_##suffix(                        \
      const void*, void (*body)(Index, void*), void* shared, Index iterations, Index,              \
      Index team_chunk, Index thread_chunk, uint8_t) {                                             \
    share_among_teams(iterations, team_chunk, [&](Index first, Index length) {                     \
      Loop<Index>{body, shared}.share_among_threads(first, length, thread_chunk);                  \
    });                                                                                            \
  }
OFFCHECK_LOOPS(4, uint32_t)
OFFCHECK_LOOPS(4u, uint32_t)
OFFCHECK_LOOPS(8, uint64_t)
OFFCHECK_LOOPS(8u, uint64_t)
