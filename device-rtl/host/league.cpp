// flang emits a GPU's interface for the host device too. This file provides the part of it that
// starts a kernel and its parallel regions; the host's OpenMP library does the rest.
#include "abi/host_team.h"
#include "abi/libomp.h"
#include "common/export.h"
#include "common/position.h"

using namespace offcheck;

// The library's own answers, under names that this file does not replace.
extern "C" int omp_get_team_num_();
extern "C" int omp_get_num_teams_();
extern "C" int omp_get_thread_limit_();

namespace {

constinit thread_local abi::HostTeam team{};

struct ParallelRegion {
  using Body = void(int32_t* thread, int32_t* bound_thread, void* shared);
  Body* body;
  void* shared;
  abi::HostTeam team;
};

void run_on_this_thread(int32_t* thread, int32_t* bound_thread, void* argument) {
  const auto& region = *static_cast<const ParallelRegion*>(argument);
  const abi::HostTeam before = team;
  team = region.team;
  region.body(thread, bound_thread, region.shared);
  // The thread runs tasks at the region's closing barrier too, by when it would have left the team.
  abi::__kmpc_barrier(&abi::kNoLocation, *thread);
  team = before;
}

} // namespace

extern "C" OFFCHECK_DEVICE_SYMBOL void __offcheck_join_team(const abi::HostTeam* next) {
  team = *next;
}

uint32_t device::team_number() {
  return team.count ? team.number : omp_get_team_num_();
}
uint32_t device::team_count() {
  return team.count ? team.count : omp_get_num_teams_();
}
uint32_t device::thread_number() {
  return abi::omp_get_thread_num();
}
uint32_t device::thread_count() {
  return abi::omp_get_num_threads();
}

// One thread calls the kernel, and it is the one to run the program's code.
OFFCHECK_DEVICE_FUNCTION int32_t __kmpc_target_init(const void*, const void*) {
  return -1;
}

OFFCHECK_DEVICE_FUNCTION void __kmpc_target_deinit() {}

// flang gathers all that a region shares into one struct, so there is at most one argument.
OFFCHECK_DEVICE_FUNCTION void __kmpc_parallel_60(const abi::Ident* location, int32_t thread,
                                                 int32_t condition, int32_t threads,
                                                 int32_t binding, ParallelRegion::Body* body, void*,
                                                 void** arguments, int64_t count, int32_t) {
  if (count > 1)
    __builtin_trap();
  ParallelRegion region{body, count ? arguments[0] : nullptr, team};
  if (!condition) {
    int32_t bound_thread = 0;
    abi::__kmpc_serialized_parallel(location, thread);
    body(&thread, &bound_thread, region.shared);
    abi::__kmpc_end_serialized_parallel(location, thread);
    return;
  }
  if (threads <= 0)
    threads = abi::omp_get_max_threads();
  if (team.thread_limit > 0 && threads > team.thread_limit)
    threads = team.thread_limit;
  abi::__kmpc_push_num_threads(location, thread, threads);
  if (binding >= 0)
    abi::__kmpc_push_proc_bind(location, thread, binding);
  abi::__kmpc_fork_call(location, 1, run_on_this_thread, &region);
}

// These are defined under other names, as "abi/libomp.h" declares the library's.

OFFCHECK_DEVICE_FUNCTION int team_number_routine() __asm__("omp_get_team_num");
int team_number_routine() {
  return static_cast<int>(device::team_number());
}

OFFCHECK_DEVICE_FUNCTION int team_count_routine() __asm__("omp_get_num_teams");
int team_count_routine() {
  return static_cast<int>(device::team_count());
}

OFFCHECK_DEVICE_FUNCTION int thread_limit_routine() __asm__("omp_get_thread_limit");
int thread_limit_routine() {
  return team.thread_limit > 0 ? team.thread_limit : omp_get_thread_limit_();
}
