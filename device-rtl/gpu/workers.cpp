#include "gpu/workers.h"

#include "common/export.h"
#include "gpu/heap.h"
#include "gpu/unfinished_tasks.h"

using namespace offcheck::device;

namespace {

void* OFFCHECK_PER_BLOCK posted_wrapper;
Task OFFCHECK_PER_BLOCK posted_task;
void* OFFCHECK_PER_BLOCK posted_arguments[kMostRegionArguments];

} // namespace

OFFCHECK_DEVICE_FUNCTION [[gnu::noinline]] void __kmpc_barrier_simple_generic(const void*,
                                                                              int32_t) {
  unaligned_block_barrier();
}

/// Returns whether the calling worker is one of the region's threads.
OFFCHECK_DEVICE_FUNCTION [[gnu::noinline]] bool __kmpc_kernel_parallel(void** wrapper) {
  *wrapper = posted_wrapper;
  if (!*wrapper || thread_in_block() >= posted_task.team_size)
    return false;
  set_current_task(&generic(posted_task));
  return true;
}

OFFCHECK_DEVICE_FUNCTION [[gnu::noinline]] void __kmpc_kernel_end_parallel() {
  unfinished_tasks::wait_for_region();
  if (current_task().home == Task::Home::Heap)
    heap_free(&current_task());
}

OFFCHECK_DEVICE_FUNCTION void __kmpc_get_shared_variables(void*** arguments) {
  *arguments = &generic(posted_arguments[0]);
}

void offcheck::device::run_worker_loop() {
  for (;;) {
    __kmpc_barrier_simple_generic(nullptr, 0);
    void* wrapper = nullptr;
    const bool takes_part = __kmpc_kernel_parallel(&wrapper);
    if (!wrapper)
      return;
    if (takes_part) {
      reinterpret_cast<void (*)(uint16_t, uint32_t)>(wrapper)(0, thread_in_block());
      __kmpc_kernel_end_parallel();
    }
    __kmpc_barrier_simple_generic(nullptr, 0);
  }
}

void offcheck::device::run_on_workers(const Task& region, void* wrapper, void** arguments,
                                      int64_t count) {
  generic(posted_task) = region;
  posted_task.team = &block().active_team;
  posted_task.home = Task::Home::Shared;
  posted_wrapper = wrapper;
  for (int64_t index = 0; index < count; ++index)
    posted_arguments[index] = arguments[index];
  reset_team_barrier();
  __kmpc_barrier_simple_generic(nullptr, 0);
  __kmpc_barrier_simple_generic(nullptr, 0);
}

void offcheck::device::dismiss_workers() {
  posted_wrapper = nullptr;
  __kmpc_barrier_simple_generic(nullptr, 0);
}

ControlVariables& offcheck::device::own_variables() {
  if (current_task().home == Task::Home::Shared) {
    auto* copy = static_cast<Task*>(heap_allocate_or_fail(sizeof(Task)));
    *copy = current_task();
    copy->home = Task::Home::Heap;
    set_current_task(copy);
  }
  return current_task().variables;
}
