// Calls that earlier releases of clang emitted, and that LLVM's library still exports.
#include "abi/libomp.h"
#include "entry/llvm_constructs.h"

#include <utility>

namespace offcheck {

namespace {

/// Announced ahead of the launch that it is for.
constinit thread_local std::uint64_t next_trip_count = 0;

int launch(const abi::Ident* location, std::int64_t device, const void* region, std::int32_t count,
           const abi::MapArrays& maps, std::int32_t teams = -1, std::int32_t threads = 0) {
  // Version 2 has a grid, and its kernels take no launch environment.
  return launch_region(location, device, region,
                       {.version = 2,
                        .count = static_cast<std::uint32_t>(count),
                        .maps = maps,
                        .trip_count = std::exchange(next_trip_count, 0),
                        .flags = 0,
                        .teams = {static_cast<std::uint32_t>(teams)},
                        .threads = {static_cast<std::uint32_t>(threads)},
                        .dynamic_memory = 0});
}

void wait_for(std::int32_t count, abi::Dependence* list, std::int32_t no_alias_count,
              abi::Dependence* no_alias) {
  if (count > 0 || no_alias_count > 0)
    abi::__kmpc_omp_wait_deps(&abi::kNoLocation, abi::__kmpc_global_thread_num(&abi::kNoLocation),
                              count, list, no_alias_count, no_alias);
}

} // namespace

#define MAPS                                                                                       \
  std::int32_t count, void **bases, void **begins, const std::int64_t *sizes,                      \
      const std::uint64_t *types
#define NAMED_MAPS MAPS, const char *const *names, abi::Mapper *const *mappers
#define GRID std::int32_t teams, std::int32_t threads
#define DEPENDENCES                                                                                \
  std::int32_t dependence_count, abi::Dependence *dependences, std::int32_t no_alias_count,        \
      abi::Dependence *no_alias

#define DATA_CONSTRUCT(name, function)                                                             \
  OFFCHECK_EXPORT void name(std::int64_t device, MAPS) {                                           \
    function({nullptr, device, false}, count, {bases, begins, sizes, types, nullptr, nullptr});    \
  }                                                                                                \
  OFFCHECK_EXPORT void name##_nowait(std::int64_t device, MAPS, DEPENDENCES) {                     \
    wait_for(dependence_count, dependences, no_alias_count, no_alias);                             \
    function({nullptr, device, true}, count, {bases, begins, sizes, types, nullptr, nullptr});     \
  }
DATA_CONSTRUCT(__tgt_target_data_begin, enter_data)
DATA_CONSTRUCT(__tgt_target_data_end, exit_data)
DATA_CONSTRUCT(__tgt_target_data_update, update_data)

OFFCHECK_EXPORT int __tgt_target(std::int64_t device, const void* region, MAPS) {
  return launch(nullptr, device, region, count, {bases, begins, sizes, types, nullptr, nullptr});
}

OFFCHECK_EXPORT int __tgt_target_nowait(std::int64_t device, const void* region, MAPS,
                                        DEPENDENCES) {
  wait_for(dependence_count, dependences, no_alias_count, no_alias);
  return launch(nullptr, device, region, count, {bases, begins, sizes, types, nullptr, nullptr});
}

OFFCHECK_EXPORT int __tgt_target_teams(std::int64_t device, const void* region, MAPS, GRID) {
  return launch(nullptr, device, region, count, {bases, begins, sizes, types, nullptr, nullptr},
                teams, threads);
}

OFFCHECK_EXPORT int __tgt_target_teams_nowait(std::int64_t device, const void* region, MAPS, GRID,
                                              DEPENDENCES) {
  wait_for(dependence_count, dependences, no_alias_count, no_alias);
  return launch(nullptr, device, region, count, {bases, begins, sizes, types, nullptr, nullptr},
                teams, threads);
}

OFFCHECK_EXPORT int __tgt_target_mapper(const abi::Ident* location, std::int64_t device,
                                        const void* region, NAMED_MAPS) {
  return launch(location, device, region, count, {bases, begins, sizes, types, names, mappers});
}

OFFCHECK_EXPORT int __tgt_target_teams_mapper(const abi::Ident* location, std::int64_t device,
                                              const void* region, NAMED_MAPS, GRID) {
  return launch(location, device, region, count, {bases, begins, sizes, types, names, mappers},
                teams, threads);
}

// The compilers that emitted the next three called them from a task that owned the dependences, and
// some passed no arguments for them at all.

OFFCHECK_EXPORT int __tgt_target_nowait_mapper(const abi::Ident* location, std::int64_t device,
                                               const void* region, NAMED_MAPS) {
  return launch(location, device, region, count, {bases, begins, sizes, types, names, mappers});
}

OFFCHECK_EXPORT int __tgt_target_teams_nowait_mapper(const abi::Ident* location,
                                                     std::int64_t device, const void* region,
                                                     NAMED_MAPS, GRID) {
  return launch(location, device, region, count, {bases, begins, sizes, types, names, mappers},
                teams, threads);
}

OFFCHECK_EXPORT int __tgt_target_kernel_nowait(const abi::Ident* location, std::int64_t device,
                                               std::int32_t, std::int32_t, const void* region,
                                               const abi::KernelArguments* arguments) {
  return launch_region(location, device, region, *arguments);
}

OFFCHECK_EXPORT void __kmpc_push_target_tripcount(std::int64_t, std::uint64_t trip_count) {
  next_trip_count = trip_count;
}

OFFCHECK_EXPORT void __kmpc_push_target_tripcount_mapper(const abi::Ident*, std::int64_t,
                                                         std::uint64_t trip_count) {
  next_trip_count = trip_count;
}

} // namespace offcheck
