// Barriers, and the constructs that pick one thread.
#include "common/export.h"
#include "gpu/atomic.h"
#include "gpu/heap.h"
#include "gpu/output.h"
#include "gpu/unfinished_tasks.h"

using namespace offcheck;
using namespace offcheck::device;

namespace {

/// How many times a thread of the active team has come to a barrier, in total.
uint64_t OFFCHECK_PER_BLOCK arrivals;

// The hardware's barrier is for whole blocks. Each thread here counts itself and then waits for the
// count to reach the next multiple of the team's size. None does anything for the others after it
// has arrived, so lanes in lockstep cannot leave one of their number behind.
[[gnu::noinline]] void partial_barrier(uint32_t team_size) {
  fence<Scope::Block>();
  const uint64_t earlier = atomic::add<Scope::Block>(&arrivals, 1);
  const uint64_t complete = earlier - earlier % team_size + team_size;
  while (atomic::load<Scope::Block>(&arrivals) < complete) {
  }
  fence<Scope::Block>();
}

} // namespace

void device::reset_team_barrier() {
  arrivals = 0;
}

void device::team_barrier(const Task& task) {
  if (task.team_size == 1)
    return;
  if (task.team_size == block_threads())
    aligned_block_barrier();
  else
    partial_barrier(task.team_size);
}

OFFCHECK_DEVICE_FUNCTION void __kmpc_barrier(const void*, int32_t) {
  unfinished_tasks::wait_for_region();
  team_barrier(current_task());
}

// The optimiser puts this round the parts of a Converted kernel that one thread must run.
OFFCHECK_DEVICE_FUNCTION void __kmpc_barrier_simple_spmd(const void*, int32_t) {
  aligned_block_barrier();
}

OFFCHECK_DEVICE_FUNCTION void __kmpc_flush(const void*) {
  fence<Scope::Device>();
}

// The cancel-var ICV is false on the device, so nothing is ever cancelled.
OFFCHECK_DEVICE_FUNCTION int32_t __kmpc_cancel(const void*, int32_t, int32_t) {
  return 0;
}
OFFCHECK_DEVICE_FUNCTION int32_t __kmpc_cancellationpoint(const void*, int32_t, int32_t) {
  return 0;
}
OFFCHECK_DEVICE_FUNCTION int32_t __kmpc_cancel_barrier(const void*, int32_t) {
  unfinished_tasks::wait_for_region();
  team_barrier(current_task());
  return 0;
}

OFFCHECK_DEVICE_FUNCTION int32_t __kmpc_masked(const void*, int32_t, int32_t filter) {
  return static_cast<int32_t>(thread_number_in(current_task())) == filter;
}
OFFCHECK_DEVICE_FUNCTION int32_t __kmpc_master(const void*, int32_t) {
  return thread_number_in(current_task()) == 0;
}
OFFCHECK_DEVICE_FUNCTION int32_t __kmpc_single(const void*, int32_t) {
  return thread_number_in(current_task()) == 0;
}
OFFCHECK_DEVICE_FUNCTION void __kmpc_end_masked(const void*, int32_t) {}
OFFCHECK_DEVICE_FUNCTION void __kmpc_end_master(const void*, int32_t) {}
OFFCHECK_DEVICE_FUNCTION void __kmpc_end_single(const void*, int32_t) {}

// The list, and often its variables, are on the source thread's stack, where no other thread can
// read them. So that thread first copies them to the heap. It is not told their sizes, and takes
// room for the largest that a GPU's stack can hold. A class is assigned to zeroed memory there.
OFFCHECK_DEVICE_FUNCTION void __kmpc_copyprivate(const void*, int32_t, size_t size, void** list,
                                                 void (*copy)(void* to, void* from),
                                                 int32_t is_source) {
  constexpr size_t kLargestVariable = (512 << 10) - 16, kZeroed = 1024;
  const Task& task = current_task();
  unfinished_tasks::wait_for_region();
  if (task.team_size == 1)
    return;
  const size_t count = size / sizeof(void*);
  once_for_team(task, [&] {
    auto** copies = static_cast<void**>(heap_allocate_or_fail(size));
    for (size_t index = 0; index < count; ++index)
      copies[index] = __gpu_is_ptr_private(list[index])
                          ? __builtin_memset(heap_allocate_or_fail(kLargestVariable), 0, kZeroed)
                          : list[index];
    copy(copies, list);
    task.team->broadcast = copies;
  });
  auto** copies = static_cast<void**>(task.team->broadcast);
  if (!is_source)
    copy(list, copies);
  team_barrier(task);
  if (is_source) {
    for (size_t index = 0; index < count; ++index)
      if (copies[index] != list[index])
        heap_free(copies[index]);
    heap_free(copies);
  }
}

OFFCHECK_DEVICE_FUNCTION void __kmpc_error(const void*, int32_t severity, const char* message) {
  constexpr int32_t kWarning = 1;
  message = message ? message : "an error directive was reached";
  if (severity != kWarning)
    fail(message);
  print(abi::RecordKind::StandardError, "offcheck: warning: %s\n", message);
}
