// Explicit tasks. Each runs as soon as it is created, on the same thread. That meets every
// dependence, leaves nothing for a taskwait to wait for, and lets a task reduction work on the
// original variable.
#include "common/export.h"
#include "gpu/heap.h"
#include "gpu/state.h"

using namespace offcheck::device;

namespace {

/// The start of what the compiler fills in. Its private variables follow.
struct TaskData {
  using Routine = int32_t(int32_t thread, TaskData*);
  void* shared;
  Routine* body;
  int32_t part;
  Routine* destructor;
};

enum TaskFlag : int32_t { kFinal = 0x2, kHasDestructor = 0x8 };

/// One allocation holds this, the TaskData, and then the pointers to shared variables.
struct alignas(16) Prefix {
  Task task;
  size_t size;
  int32_t flags;
  bool was_resumed;
};

Prefix& prefix_of(TaskData* data) {
  return reinterpret_cast<Prefix*>(data)[-1];
}

void begin(TaskData* data) {
  Task& parent = current_task();
  Task& task = prefix_of(data).task;
  task = parent;
  task.parent = &parent;
  task.is_explicit = true;
  task.is_final = parent.is_final || prefix_of(data).flags & kFinal;
  task.home = Task::Home::Own;
  set_current_task(&task);
}

void destroy(TaskData* data) {
  if (prefix_of(data).flags & kHasDestructor)
    data->destructor(0, data);
  heap_free(&prefix_of(data));
}

// An untied task hands itself to the runtime again at each point where it could change threads.
void run_remaining_parts(TaskData* data) {
  for (Prefix& prefix = prefix_of(data); prefix.was_resumed;) {
    prefix.was_resumed = false;
    data->body(static_cast<int32_t>(thread_in_block()), data);
  }
  set_current_task(prefix_of(data).task.parent);
  destroy(data);
}

[[gnu::noinline]] void run(TaskData* data) {
  Prefix& prefix = prefix_of(data);
  prefix.was_resumed = true;
  if (&current_task() != &prefix.task) {
    begin(data);
    run_remaining_parts(data);
  }
}

TaskData* duplicate(TaskData* data) {
  const Prefix& prefix = prefix_of(data);
  auto* copy = static_cast<Prefix*>(heap_allocate_or_fail(prefix.size));
  __builtin_memcpy(copy, &prefix, prefix.size);
  return reinterpret_cast<TaskData*>(copy + 1);
}

/// Finishes a copy of a taskloop's task: constructs its firstprivates and says if it is the last.
using FinishCopy = void(TaskData* copy, TaskData* pattern, int32_t is_last);
enum class Division : int32_t { Any = 0, GrainSize = 1, TaskCount = 2 };

struct Taskloop {
  TaskData* pattern;
  uint64_t* lower; ///< Both lie in the pattern.
  uint64_t* upper;
  FinishCopy* finish_copy;

  void run_part(uint64_t first, uint64_t last, bool is_last) const {
    TaskData* copy = duplicate(pattern);
    const ptrdiff_t shift = reinterpret_cast<char*>(copy) - reinterpret_cast<char*>(pattern);
    *reinterpret_cast<uint64_t*>(reinterpret_cast<char*>(lower) + shift) = first;
    *reinterpret_cast<uint64_t*>(reinterpret_cast<char*>(upper) + shift) = last;
    if (finish_copy)
      finish_copy(copy, pattern, is_last);
    run(copy);
  }

  /// The compiler counts iterations with a step of 1.
  void run_all(Division division, uint64_t amount, bool strict) const {
    const uint64_t iterations = *upper - *lower + 1;
    const bool exact_grain = division == Division::GrainSize && strict && amount != 0;
    uint64_t tasks = division == Division::TaskCount ? amount : 1;
    if (division == Division::GrainSize && amount != 0)
      tasks = iterations / amount + (strict && iterations % amount != 0);
    tasks = tasks == 0 ? 1 : tasks;
    for (uint64_t task = 0, done = 0; done < iterations; ++task) {
      uint64_t length = exact_grain ? amount : iterations / tasks + (task < iterations % tasks);
      length = length < iterations - done ? length : iterations - done;
      run_part(*lower + done, *lower + done + length - 1, done + length == iterations);
      done += length;
    }
    destroy(pattern);
  }
};

} // namespace

OFFCHECK_DEVICE_FUNCTION TaskData* __kmpc_omp_task_alloc(const void*, int32_t, int32_t flags,
                                                         size_t data_size, size_t shared_size,
                                                         TaskData::Routine* body) {
  data_size = (data_size + alignof(Prefix) - 1) & -alignof(Prefix);
  auto* prefix =
      static_cast<Prefix*>(heap_allocate_or_fail(sizeof(Prefix) + data_size + shared_size));
  // A taskloop's copies go on using the pattern's pointers.
  prefix->size = sizeof(Prefix) + data_size;
  prefix->flags = flags;
  prefix->was_resumed = false;
  auto* data = reinterpret_cast<TaskData*>(prefix + 1);
  *data = {reinterpret_cast<char*>(data) + data_size, body, 0, nullptr};
  return data;
}

OFFCHECK_DEVICE_FUNCTION int32_t __kmpc_omp_task(const void*, int32_t, TaskData* data) {
  run(data);
  return 0;
}

OFFCHECK_DEVICE_FUNCTION int32_t __kmpc_omp_task_with_deps(const void*, int32_t, TaskData* data,
                                                           int32_t, void*, int32_t, void*) {
  run(data);
  return 0;
}

// For `if(false)` the compiler calls the body itself, between these two.
OFFCHECK_DEVICE_FUNCTION void __kmpc_omp_task_begin_if0(const void*, int32_t, TaskData* data) {
  begin(data);
}
OFFCHECK_DEVICE_FUNCTION void __kmpc_omp_task_complete_if0(const void*, int32_t, TaskData* data) {
  run_remaining_parts(data);
}

OFFCHECK_DEVICE_FUNCTION void __kmpc_taskloop(const void*, int32_t, TaskData* pattern, int32_t,
                                              uint64_t* lower, uint64_t* upper, int64_t, int32_t,
                                              Division division, uint64_t amount,
                                              FinishCopy* finish_copy) {
  Taskloop{pattern, lower, upper, finish_copy}.run_all(division, amount, false);
}

OFFCHECK_DEVICE_FUNCTION void __kmpc_taskloop_5(const void*, int32_t, TaskData* pattern, int32_t,
                                                uint64_t* lower, uint64_t* upper, int64_t, int32_t,
                                                Division division, uint64_t amount, int32_t strict,
                                                FinishCopy* finish_copy) {
  Taskloop{pattern, lower, upper, finish_copy}.run_all(division, amount, strict != 0);
}

OFFCHECK_DEVICE_FUNCTION int32_t __kmpc_omp_taskwait(const void*, int32_t) {
  return 0;
}
OFFCHECK_DEVICE_FUNCTION int32_t __kmpc_omp_taskyield(const void*, int32_t, int32_t) {
  return 0;
}
OFFCHECK_DEVICE_FUNCTION int32_t __kmpc_omp_reg_task_with_affinity(const void*, int32_t, TaskData*,
                                                                   int32_t, void*) {
  return 0;
}
OFFCHECK_DEVICE_FUNCTION void __kmpc_omp_wait_deps(const void*, int32_t, int32_t, void*, int32_t,
                                                   void*) {}
OFFCHECK_DEVICE_FUNCTION void __kmpc_omp_taskwait_deps_51(const void*, int32_t, int32_t, void*,
                                                          int32_t, void*, int32_t) {}
OFFCHECK_DEVICE_FUNCTION void __kmpc_taskgroup(const void*, int32_t) {}
OFFCHECK_DEVICE_FUNCTION void __kmpc_end_taskgroup(const void*, int32_t) {}

OFFCHECK_DEVICE_FUNCTION void* __kmpc_taskred_init(int32_t, int32_t, void*) {
  return nullptr;
}
OFFCHECK_DEVICE_FUNCTION void* __kmpc_taskred_modifier_init(const void*, int32_t, int32_t, int32_t,
                                                            void*) {
  return nullptr;
}
OFFCHECK_DEVICE_FUNCTION void __kmpc_task_reduction_modifier_fini(const void*, int32_t, int32_t) {}
OFFCHECK_DEVICE_FUNCTION void* __kmpc_task_reduction_get_th_data(int32_t, void*, void* variable) {
  return variable;
}
