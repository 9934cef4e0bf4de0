// Explicit tasks. Each runs as soon as it is created, on the same thread. That meets every
// dependence, leaves nothing for a taskwait to wait for, and lets a task reduction work on the
// original variable. Only `detach` makes an exception: see detached_tasks.cpp.
#include "common/export.h"
#include "gpu/heap.h"
#include "gpu/unfinished_tasks.h"

using namespace offcheck::device;

/// The start of what the compiler fills in. Its private variables follow.
struct offcheck::device::TaskData {
  using Routine = int32_t(int32_t thread, TaskData*);
  void* shared;
  Routine* body;
  int32_t part;
  Routine* destructor;
};

namespace {

enum TaskFlag : int32_t { kFinal = 0x2, kHasDestructor = 0x8 };

/// One allocation holds this, the TaskData, and then what `shared` points to. flang keeps a
/// taskloop's bounds there, and relies on it to follow the TaskData directly.
struct alignas(16) Prefix {
  Task task;
  size_t size;
  int32_t flags;
  bool was_resumed;
};

Prefix& prefix_of(TaskData* data) {
  return reinterpret_cast<Prefix*>(data)[-1];
}

void inherit(TaskData* data) {
  Task& parent = current_task();
  Task& task = prefix_of(data).task;
  task = parent;
  task.is_explicit = true;
  task.is_final = parent.is_final || prefix_of(data).flags & kFinal;
  task.home = Task::Home::Own;
}

void enter(TaskData* data) {
  Task& task = prefix_of(data).task;
  task.parent = &current_task();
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
  unfinished_tasks::end_body(data);
  set_current_task(prefix_of(data).task.parent);
  destroy(data);
}

[[gnu::noinline]] void run(TaskData* data, Dependences dependences = {}) {
  Prefix& prefix = prefix_of(data);
  prefix.was_resumed = true;
  if (&current_task() == &prefix.task)
    return;
  inherit(data);
  if (!unfinished_tasks::hold(data, dependences))
    run_held_task(data);
}

/// What in `copy` corresponds to `part` of `original`.
template <typename Part>
Part* counterpart(Part* part, TaskData* original, TaskData* copy) {
  const ptrdiff_t offset = reinterpret_cast<char*>(part) - reinterpret_cast<char*>(original);
  return reinterpret_cast<Part*>(reinterpret_cast<char*>(copy) + offset);
}

TaskData* duplicate(TaskData* data) {
  const Prefix& prefix = prefix_of(data);
  auto* copy = static_cast<Prefix*>(heap_allocate_or_fail(prefix.size));
  __builtin_memcpy(copy, &prefix, prefix.size);
  auto* result = reinterpret_cast<TaskData*>(copy + 1);
  result->shared = counterpart(data->shared, data, result);
  return result;
}

/// Finishes a copy of a taskloop's task: constructs its firstprivates and says if it is the last.
using FinishCopy = void(TaskData* copy, TaskData* pattern, int32_t is_last);
enum class Division : int32_t { Any = 0, GrainSize = 1, TaskCount = 2 };

struct Taskloop {
  TaskData* pattern;
  uint64_t* lower; ///< Both lie in the pattern.
  uint64_t* upper;
  int64_t step;
  FinishCopy* finish_copy;

  void run_part(uint64_t first, uint64_t last, bool is_last) const {
    TaskData* copy = duplicate(pattern);
    *counterpart(lower, pattern, copy) = *lower + first * step;
    *counterpart(upper, pattern, copy) = *lower + last * step;
    if (finish_copy)
      finish_copy(copy, pattern, is_last);
    run(copy);
  }

  /// clang counts iterations from 0; flang gives the loop's own bounds and step.
  uint64_t count_iterations() const {
    const auto distance = static_cast<int64_t>(step > 0 ? *upper - *lower : *lower - *upper);
    return distance < 0 ? 0 : distance / (step > 0 ? step : -step) + 1;
  }

  void run_all(Division division, uint64_t amount, bool strict) const {
    const uint64_t iterations = count_iterations();
    const bool exact_grain = division == Division::GrainSize && strict && amount != 0;
    uint64_t tasks = division == Division::TaskCount ? amount : 1;
    if (division == Division::GrainSize && amount != 0)
      tasks = iterations / amount + (strict && iterations % amount != 0);
    tasks = tasks == 0 ? 1 : tasks;
    for (uint64_t task = 0, done = 0; done < iterations; ++task) {
      uint64_t length = exact_grain ? amount : iterations / tasks + (task < iterations % tasks);
      length = length < iterations - done ? length : iterations - done;
      run_part(done, done + length - 1, done + length == iterations);
      done += length;
    }
    destroy(pattern);
  }
};

} // namespace

void offcheck::device::run_held_task(TaskData* data) {
  enter(data);
  run_remaining_parts(data);
}

OFFCHECK_DEVICE_FUNCTION TaskData* __kmpc_omp_task_alloc(const void*, int32_t, int32_t flags,
                                                         size_t data_size, size_t shared_size,
                                                         TaskData::Routine* body) {
  data_size = (data_size + alignof(void*) - 1) & -alignof(void*);
  const size_t size = sizeof(Prefix) + data_size + shared_size;
  auto* prefix = static_cast<Prefix*>(heap_allocate_or_fail(size));
  prefix->size = size;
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
                                                           int32_t count, const Dependence* items,
                                                           int32_t, void*) {
  run(data, {items, count});
  return 0;
}

// For `if(false)` the compiler calls the body itself, between these two.
OFFCHECK_DEVICE_FUNCTION void __kmpc_omp_task_begin_if0(const void*, int32_t, TaskData* data) {
  inherit(data);
  enter(data);
}
OFFCHECK_DEVICE_FUNCTION void __kmpc_omp_task_complete_if0(const void*, int32_t, TaskData* data) {
  run_remaining_parts(data);
}

OFFCHECK_DEVICE_FUNCTION void __kmpc_taskloop(const void*, int32_t, TaskData* pattern, int32_t,
                                              uint64_t* lower, uint64_t* upper, int64_t step,
                                              int32_t, Division division, uint64_t amount,
                                              FinishCopy* finish_copy) {
  Taskloop{pattern, lower, upper, step, finish_copy}.run_all(division, amount, false);
}

OFFCHECK_DEVICE_FUNCTION void __kmpc_taskloop_5(const void*, int32_t, TaskData* pattern, int32_t,
                                                uint64_t* lower, uint64_t* upper, int64_t step,
                                                int32_t, Division division, uint64_t amount,
                                                int32_t strict, FinishCopy* finish_copy) {
  Taskloop{pattern, lower, upper, step, finish_copy}.run_all(division, amount, strict != 0);
}

OFFCHECK_DEVICE_FUNCTION int32_t __kmpc_omp_taskwait(const void*, int32_t) {
  unfinished_tasks::wait_for_children();
  return 0;
}
OFFCHECK_DEVICE_FUNCTION int32_t __kmpc_omp_taskyield(const void*, int32_t, int32_t) {
  unfinished_tasks::yield();
  return 0;
}
OFFCHECK_DEVICE_FUNCTION int32_t __kmpc_omp_reg_task_with_affinity(const void*, int32_t, TaskData*,
                                                                   int32_t, void*) {
  return 0;
}
OFFCHECK_DEVICE_FUNCTION void __kmpc_omp_wait_deps(const void*, int32_t, int32_t count,
                                                   const Dependence* items, int32_t, void*) {
  unfinished_tasks::wait_for({items, count});
}
OFFCHECK_DEVICE_FUNCTION void __kmpc_omp_taskwait_deps_51(const void*, int32_t, int32_t count,
                                                          const Dependence* items, int32_t, void*,
                                                          int32_t) {
  unfinished_tasks::wait_for({items, count});
}
OFFCHECK_DEVICE_FUNCTION void __kmpc_taskgroup(const void*, int32_t) {
  unfinished_tasks::open_group();
}
OFFCHECK_DEVICE_FUNCTION void __kmpc_end_taskgroup(const void*, int32_t) {
  unfinished_tasks::close_group();
}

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
