// Faults of whole constructs, and of the items that mappers add to them.
#include "mutate/wrapper/items.h"
#include "mutate/wrapper/wrapper.h"

#include <chrono>
#include <functional>
#include <thread>

#define MAP_PARAMETERS                                                                             \
  void **bases, void **begins, const std::int64_t *sizes, const std::uint64_t *types,              \
      const char *const *names, abi::Mapper *const *mappers

namespace offcheck::mutant {

using DataCall = void(const abi::Ident*, std::int64_t device, std::int32_t count, MAP_PARAMETERS);
OFFCHECK_WRAP DataCall __tgt_target_data_begin_mapper;
OFFCHECK_WRAP DataCall __tgt_target_data_end_mapper;

namespace {

struct Site {
  Construct construct;
  const abi::Ident* location;
  std::int64_t device;
  bool nowait;
};

std::int64_t mutate_device(const Site& site) {
  const char* group = group_of(site.construct);
  if (site.device == abi::kDefaultDevice)
    return default_device() != 0 && strikes(group, "default-device-ignored") ? 0 : site.device;
  if (site.device == abi::kInvalidDevice)
    return strikes("map", "invalid-device-accepted") ? abi::kDefaultDevice : site.device;
  if (is_host(site.device))
    return strikes(group, "host-number-ignored") ? abi::kDefaultDevice : site.device;
  return device_for(group, static_cast<int>(site.device));
}

void call(DataCall* function, const Site& site, Items& items) {
  const abi::MapArrays maps = items.arrays();
  function(site.location, site.device, items.count(), maps.bases, maps.begins, maps.sizes,
           maps.types, maps.names, maps.mappers);
}

/// Changes the counts once more than the construct should have.
void mutate_counts(const Site& site, const Items& items) {
  const char* group = group_of(site.construct);
  Items storage = items.storage_as(0);
  if (storage.count() == 0)
    return;
  if (site.construct != Construct::Exit && strikes(group, "count-left-too-high"))
    call(OFFCHECK_NEXT(__tgt_target_data_begin_mapper), site, storage);
  if (site.construct != Construct::Enter && strikes(group, "count-left-too-low"))
    call(OFFCHECK_NEXT(__tgt_target_data_end_mapper), site, storage);
}

/// Whether the work has been left to a thread that nothing waits for.
bool is_put_off(const Site& site, std::function<void()> work) {
  if (!site.nowait || !strikes(group_of(site.construct), "nowait-ends-before-its-work"))
    return false;
  std::thread([late = std::move(work)] {
    std::this_thread::sleep_for(std::chrono::seconds(1));
    late();
  }).detach();
  return true;
}

void run_data_construct(DataCall* function, Site site, std::int32_t count,
                        const abi::MapArrays& maps) {
  site.device = mutate_device(site);
  Items items(maps, count);
  items.mutate(site.construct);
  if (is_put_off(site, [=]() mutable { call(function, site, items); }))
    return;
  call(function, site, items);
  if (site.construct == Construct::Enter)
    items.return_addresses(maps);
  mutate_counts(site, items);
}

void mutate_grid(abi::KernelArguments& arguments) {
  // A region that has no teams construct asks for -1 teams.
  const auto teams = static_cast<std::int32_t>(arguments.teams[0]);
  if (teams > 0 && strikes("target", "one-team-too-many"))
    ++arguments.teams[0];
  if (teams > 1 && strikes("target", "num-teams-ignored"))
    arguments.teams[0] = 0;
  if (static_cast<std::int32_t>(arguments.threads[0]) > 0 &&
      strikes("target", "thread-limit-ignored"))
    arguments.threads[0] = 0;
  if (arguments.dynamic_memory != 0 && strikes("target", "dynamic-memory-ignored"))
    arguments.dynamic_memory = 0;
}

} // namespace

#define DATA_CONSTRUCT(name, construct, nowait)                                                    \
  OFFCHECK_WRAP void name(const abi::Ident* location, std::int64_t device, std::int32_t count,     \
                          MAP_PARAMETERS) {                                                        \
    run_data_construct(OFFCHECK_NEXT(name), {Construct::construct, location, device, nowait},      \
                       count, {bases, begins, sizes, types, names, mappers});                      \
  }
DATA_CONSTRUCT(__tgt_target_data_begin_mapper, Enter, false)
DATA_CONSTRUCT(__tgt_target_data_begin_nowait_mapper, Enter, true)
DATA_CONSTRUCT(__tgt_target_data_end_mapper, Exit, false)
DATA_CONSTRUCT(__tgt_target_data_end_nowait_mapper, Exit, true)
DATA_CONSTRUCT(__tgt_target_data_update_mapper, Update, false)
DATA_CONSTRUCT(__tgt_target_data_update_nowait_mapper, Update, true)

OFFCHECK_WRAP int __tgt_target_kernel(const abi::Ident* location, std::int64_t device,
                                      std::int32_t teams, std::int32_t threads, const void* region,
                                      const abi::KernelArguments* original) {
  auto* const next = OFFCHECK_NEXT(__tgt_target_kernel);
  if (original->version != abi::kKernelArgumentsVersion)
    return next(location, device, teams, threads, region, original);
  Site site{Construct::Target, location, device, (original->flags & abi::kKernelNowait) != 0};
  site.device = mutate_device(site);
  abi::KernelArguments arguments = *original;
  mutate_grid(arguments);
  Items items(arguments.maps, arguments.count);
  items.mutate(Construct::Target);
  auto launch = [=]() mutable {
    arguments.maps = items.arrays();
    return next(location, site.device, teams, threads, region, &arguments);
  };
  if (is_put_off(site, launch))
    return 0;
  const int status = launch();
  if (status == 0 && strikes("target", "runs-twice"))
    launch();
  if (status == 0)
    mutate_counts(site, items);
  return status;
}

extern "C" std::int64_t __tgt_mapper_num_components(void* handle);

OFFCHECK_WRAP void __tgt_push_mapper_component(void* handle, void* base, void* begin,
                                               std::int64_t size, std::uint64_t type,
                                               const char* name) {
  if (type & abi::kMapPointerAndObject && strikes("mapper", "pointee-left-out"))
    return;
  if (OFFCHECK_NEXT(__tgt_mapper_num_components)(handle) > UINT16_MAX &&
      strikes("mapper", "long-array-cut"))
    return;
  if (type & abi::kMapTo && strikes("mapper", "to-ignored"))
    type ^= abi::kMapTo;
  if (type & abi::kMapFrom && strikes("mapper", "from-ignored"))
    type ^= abi::kMapFrom;
  if ((type & (abi::kMapTo | abi::kMapFrom)) == abi::kMapTo && strikes("mapper", "to-copies-out"))
    type |= abi::kMapFrom;
  if (!(type & abi::kMapAlways) && strikes("mapper", "acts-as-always"))
    type |= abi::kMapAlways;
  if (type & abi::kMapPointerAndObject && size > 1 && strikes("mapper", "pointee-cut"))
    size /= 2;
  OFFCHECK_NEXT(__tgt_push_mapper_component)(handle, base, begin, size, type, name);
}

} // namespace offcheck::mutant
