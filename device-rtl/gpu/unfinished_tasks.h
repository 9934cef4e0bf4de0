// What the rest of the runtime tells detached_tasks.cpp. A task can outlive its creation only in a
// program that uses `detach`. Any other does not link that file, and keeps the empty versions here.
#pragma once

#include "gpu/state.h"

namespace offcheck::device {

struct TaskData;

/// An item of a depend clause, as the compiler passes it.
struct Dependence {
  enum Kind : uint8_t { kIn = 0x1, kInOutSet = 0x8, kAllMemory = 0x80 };
  uintptr_t address;
  size_t size;
  uint8_t kind;
};

struct Dependences {
  const Dependence* items = nullptr;
  int32_t count = 0;
};

/// Runs a task that hold() kept back. It is in tasks.cpp.
void run_held_task(TaskData* data);

#ifdef OFFCHECK_DEFINES_UNFINISHED_TASKS
#define OFFCHECK_HOOK(declaration, ...) declaration;
#else
#define OFFCHECK_HOOK(declaration, ...)                                                            \
  [[gnu::weak]] declaration {                                                                      \
    __VA_ARGS__                                                                                    \
  }
#endif

// NOLINTBEGIN(misc-definitions-in-headers): they are weak.
namespace unfinished_tasks {

/// Each thread calls this as the kernel starts.
OFFCHECK_HOOK(void start_thread())
/// Whether a new task has to wait for an earlier one. If so, one of the waits below will run it.
OFFCHECK_HOOK(bool hold(TaskData*, Dependences), return false;)
/// The body of this task, which is the current one, has ended.
OFFCHECK_HOOK(void end_body(TaskData*))

OFFCHECK_HOOK(void wait_for(Dependences))
OFFCHECK_HOOK(void wait_for_children())
/// For the tasks that this thread created in the innermost parallel region, or outside all.
OFFCHECK_HOOK(void wait_for_region())
OFFCHECK_HOOK(void open_group())
OFFCHECK_HOOK(void close_group())
/// Runs a held task, if one is ready.
OFFCHECK_HOOK(void yield())

} // namespace unfinished_tasks
// NOLINTEND(misc-definitions-in-headers)

#undef OFFCHECK_HOOK

} // namespace offcheck::device
