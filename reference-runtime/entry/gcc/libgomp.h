// The system's libgomp, which this library stands in front of. It keeps teams, tasks and control
// variables, and runs whatever stays on the host.
#pragma once

#include "entry/gcc/gomp.h"

namespace offcheck::gomp {

using TargetFunction = void(int device, Region*, std::size_t count, void** addresses,
                            const std::size_t* sizes, const std::uint16_t* kinds, unsigned flags,
                            void** depend, void** arguments);
using DataFunction = void(int device, std::size_t count, void** addresses, const std::size_t* sizes,
                          const std::uint16_t* kinds, unsigned flags, void** depend);
/// Each of these takes at most eleven integers and pointers.
using TaskFunction = void(void*, void*, void*, void*, void*, void*, void*, void*, void*, void*,
                          void*);

/// Its versions of the functions that this library also defines.
struct Originals {
  TargetFunction* target;
  DataFunction* update;
  DataFunction* enter_exit_data;
  TaskFunction *task, *taskloop, *taskloop_ull;
  int (*pause_all)(int kind);
};
const Originals& originals();

extern "C" {
void GOMP_taskwait_depend(void** depend);
bool GOMP_teams4(unsigned fewest, unsigned most, unsigned thread_limit, bool first);
int omp_get_cancellation();
int omp_get_max_teams();
int omp_get_teams_thread_limit();
}

} // namespace offcheck::gomp
