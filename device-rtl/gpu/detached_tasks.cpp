// The detach clause. A detached task is unfinished until its event is fulfilled, and the tasks that
// depend on it are held until then. Each stays with the thread that created it, which runs the held
// ones whenever it waits. Other threads touch nothing but `is_fulfilled`.
//
// A lane that waits for an event would stop the neighbour that fulfils it, if they ran in lockstep.
// On such a GPU, a program that links this file gets one thread in each team.
#define OFFCHECK_DEFINES_UNFINISHED_TASKS
#include "common/export.h"
#include "gpu/atomic.h"
#include "gpu/heap.h"
#include "gpu/unfinished_tasks.h"

using namespace offcheck;
using namespace offcheck::device;

extern "C" const bool __offcheck_uses_detach = true;

namespace {

struct Group {
  Group* outer;
};

/// Its address is the task's event.
struct Unfinished {
  enum class Body : uint8_t { Held, Running, Ended };

  Unfinished* older;
  TaskData* data;   ///< Null once the body has ended.
  uintptr_t family; ///< The same for siblings, and for no others.
  Group* group;
  Dependence* dependences;
  int32_t dependence_count;
  uint32_t level;
  uint32_t is_fulfilled;
  Body body;
};

struct ThreadState {
  Unfinished* newest;
  Group* group;
};

ThreadState OFFCHECK_PER_BLOCK threads[abi::kMostBlockThreads];

ThreadState& this_thread() {
  return generic(threads[thread_in_block()]);
}

// An implicit task can move in memory, but a thread has only one at each level. No address is odd.
uintptr_t current_family() {
  const Task& task = current_task();
  return task.is_explicit ? reinterpret_cast<uintptr_t>(&task) : 2 * uintptr_t{task.level} + 1;
}

template <typename Predicate>
Unfinished* find(Unfinished* from, Predicate matches) {
  while (from && !matches(*from))
    from = from->older;
  return from;
}

Unfinished* record_of(TaskData* data) {
  return find(this_thread().newest, [&](const Unfinished& task) { return task.data == data; });
}

Unfinished* add(TaskData* data, bool has_event) {
  ThreadState& thread = this_thread();
  auto* task = static_cast<Unfinished*>(heap_allocate_or_fail(sizeof(Unfinished)));
  *task = {.older = thread.newest,
           .data = data,
           .family = current_family(),
           .group = thread.group,
           .dependences = nullptr,
           .dependence_count = 0,
           .level = current_task().level,
           .is_fulfilled = !has_event,
           .body = Unfinished::Body::Running};
  return thread.newest = task;
}

void keep(Unfinished& task, Dependences list) {
  if (list.count == 0)
    return;
  const size_t size = list.count * sizeof(Dependence);
  task.dependences = static_cast<Dependence*>(heap_allocate_or_fail(size));
  for (int32_t index = 0; index < list.count; ++index)
    task.dependences[index] = list.items[index];
  task.dependence_count = list.count;
}

/// Tasks with mutexinoutset simply run in the order of their creation.
bool conflict(const Dependence& one, const Dependence& other) {
  if ((one.kind | other.kind) & Dependence::kAllMemory)
    return true;
  const bool is_shared = one.kind == Dependence::kIn || one.kind == Dependence::kInOutSet;
  return one.address == other.address && (!is_shared || one.kind != other.kind);
}

/// Whether `from`, or an older task, comes before a member of `family` with these dependences.
bool is_blocked(Unfinished* from, uintptr_t family, Dependences list) {
  return find(from, [&](const Unfinished& task) {
    for (int32_t one = 0; task.family == family && one < task.dependence_count; ++one)
      for (int32_t other = 0; other < list.count; ++other)
        if (conflict(task.dependences[one], list.items[other]))
          return true;
    return false;
  });
}

void forget_finished() {
  for (Unfinished** link = &this_thread().newest; *link;) {
    Unfinished* task = *link;
    if (task->body != Unfinished::Body::Ended ||
        !atomic::load<Scope::Device>(&task->is_fulfilled)) {
      link = &task->older;
      continue;
    }
    fence<Scope::Device>();
    *link = task->older;
    if (task->dependences)
      heap_free(task->dependences);
    heap_free(task);
  }
}

void run_one_if_ready() {
  ThreadState& thread = this_thread();
  Unfinished* ready = find(thread.newest, [](const Unfinished& task) {
    return task.body == Unfinished::Body::Held && task.level == current_task().level &&
           !is_blocked(task.older, task.family, {task.dependences, task.dependence_count});
  });
  if (!ready)
    return;
  Group* const own_group = thread.group;
  thread.group = ready->group;
  ready->body = Unfinished::Body::Running;
  run_held_task(ready->data);
  thread.group = own_group;
}

template <typename Condition>
void wait_while(Condition is_waiting) {
  for (forget_finished(); is_waiting(); forget_finished())
    run_one_if_ready();
}

template <typename Predicate>
void wait_for_all(Predicate matches) {
  wait_while([&] { return find(this_thread().newest, matches); });
}

} // namespace

void unfinished_tasks::start_thread() {
  this_thread() = {};
}

bool unfinished_tasks::hold(TaskData* data, Dependences list) {
  forget_finished();
  const bool must_wait = is_blocked(this_thread().newest, current_family(), list);
  Unfinished* task = record_of(data);
  if (must_wait) {
    task = task ? task : add(data, false);
    task->body = Unfinished::Body::Held;
  }
  if (task)
    keep(*task, list);
  return must_wait;
}

void unfinished_tasks::end_body(TaskData* data) {
  // Another task may get this one's address, so its children take a name that is never used again.
  static uint64_t orphaned_families;
  const uintptr_t family = current_family();
  uintptr_t renamed = 0;
  for (Unfinished* task = this_thread().newest; task; task = task->older) {
    if (task->data == data) {
      task->data = nullptr;
      task->body = Unfinished::Body::Ended;
    } else if (task->family == family) {
      renamed = renamed ? renamed : ~(2 * atomic::add<Scope::Device>(&orphaned_families, 1));
      task->family = renamed;
    }
  }
}

void unfinished_tasks::wait_for(Dependences list) {
  const uintptr_t family = current_family();
  // An undeferred task's dependences come only here, after its event has been made.
  Unfinished* own = find(this_thread().newest, [&](const Unfinished& task) {
    return task.family == family && task.body == Unfinished::Body::Running;
  });
  wait_while([&] { return is_blocked(this_thread().newest, family, list); });
  if (own)
    keep(*own, list);
}

void unfinished_tasks::wait_for_children() {
  wait_for_all(
      [family = current_family()](const Unfinished& task) { return task.family == family; });
}

void unfinished_tasks::wait_for_region() {
  wait_for_all(
      [level = current_task().level](const Unfinished& task) { return task.level == level; });
}

void unfinished_tasks::open_group() {
  auto* group = static_cast<Group*>(heap_allocate_or_fail(sizeof(Group)));
  group->outer = this_thread().group;
  this_thread().group = group;
}

void unfinished_tasks::close_group() {
  Group* group = this_thread().group;
  wait_for_all([&](const Unfinished& task) { return task.group == group; });
  this_thread().group = group->outer;
  heap_free(group);
}

void unfinished_tasks::yield() {
  forget_finished();
  run_one_if_ready();
}

OFFCHECK_DEVICE_FUNCTION void* __kmpc_task_allow_completion_event(const void*, int32_t,
                                                                  TaskData* data) {
  return add(data, true);
}

OFFCHECK_DEVICE_FUNCTION void omp_fulfill_event(uintptr_t event) {
  fence<Scope::Device>();
  atomic::store<Scope::Device>(&reinterpret_cast<Unfinished*>(event)->is_fulfilled, 1U);
}
