// The calls to which GCC lowers device constructs. Whatever is for the host goes on to libgomp.
#include "entry/gcc/launch_arguments.h"
#include "entry/gcc/libgomp.h"
#include "entry/gcc/location.h"
#include "entry/gcc/maps.h"
#include "entry/gcc/module_image.h"
#include "entry/gcc/modules.h"
#include "entry/gcc/tasks.h"
#include "entry/runtime.h"
#include "launch/target_region.h"

#include <bit>
#include <cstring>

namespace offcheck::gcc {
namespace {

/// A construct that has been decoded, and no longer needs the compiler's arrays.
struct Job {
  Job(ConstructKind what, DeviceContext& where, Address origin, unsigned flags)
      : kind(what), context(where), code(origin), nowait(flags & gomp::kNowait) {}

  void decode(const gomp::MapArrays& maps, Directive directive) {
    decode_maps(maps, directive, context.data(), items);
    if (kind == ConstructKind::Target || kind == ConstructKind::EnterData)
      place_link_variables(items, context.device().number());
  }

  /// Takes the values of firstprivate items now, for a region that may run later.
  void keep_private_values() {
    for (MapItem& item : items) {
      if (item.role != Role::Private)
        continue;
      // The device's copy will be aligned as this one is.
      const std::size_t alignment = std::bit_ceil(std::min(item.size, item.begin & -item.begin));
      std::vector<std::byte>& room = private_values.emplace_back(item.size + alignment);
      const Address copy = (address_of(room.data()) + alignment - 1) & -alignment;
      std::memcpy(pointer_to(copy), pointer_to(item.begin), item.size);
      // The item that gives a private pointer its value comes next.
      if (MapItem* next = &item + 1; next != items.end() && next->pointer == item.begin)
        next->pointer = copy;
      item.base = item.begin = copy;
    }
  }

  void run() {
    observed([&] { return ConstructEvent{kind, context.device(), locate(code), nowait}; },
             [&] {
               if (kind == ConstructKind::Target)
                 run_target_region(context, {*kernel, items, grid, false});
               else if (kind == ConstructKind::EnterData)
                 context.data().enter(items);
               else if (kind == ConstructKind::ExitData)
                 context.data().exit(items);
               else
                 context.data().update(items);
             });
  }

  ConstructKind kind;
  DeviceContext& context;
  Address code; ///< An address that belongs to the construct's line.
  bool nowait;
  const RegionKernel* kernel = nullptr;
  GridRequest grid;
  MapItems items;
  std::vector<std::vector<std::byte>> private_values;
};

void submit(Job& job, void** depend) {
  // Handing a copy to another thread costs more than most copies do.
  const bool deferred = job.nowait && (depend || job.kernel);
  if (deferred || depend)
    job.keep_private_values();
  if (deferred)
    return defer([kept = std::make_shared<Job>(
                      std::move(job))] { guard_at(kept->code, [&] { kept->run(); }); },
                 depend);
  if (depend)
    gomp::GOMP_taskwait_depend(depend);
  job.run();
}

/// Null for the host.
DeviceContext* find_device(int device) {
  return device == gomp::kHostFallback ? nullptr
                                       : Runtime::get().find_for_construct(device, nullptr);
}

/// False if the construct is for the host.
bool run_data_construct(ConstructKind kind, Directive directive, Address code, int device,
                        const gomp::MapArrays& maps, unsigned flags, void** depend) {
  return guard_at(code, [&] {
    DeviceContext* context = find_device(device);
    if (!context)
      return false;
    Job job(kind, *context, code, flags);
    job.decode(maps, directive);
    submit(job, depend);
    return true;
  });
}

/// The end of a data region comes with no arguments. A thread's regions nest, even across tasks,
/// because libgomp resumes a task only on its own thread and after those that were started later.
struct DataRegion {
  DataRegion* outer;
  std::optional<Job> job; ///< Empty on the host.
};
constinit thread_local DataRegion* innermost_region = nullptr;

} // namespace

// The last byte of the call, which unlike the return address is sure to be on the same line.
#define OFFCHECK_CALLER (address_of(__builtin_return_address(0)) - 1)

OFFCHECK_EXPORT void GOMP_target_ext(int device, gomp::Region* region, std::size_t count,
                                     void** addresses, const std::size_t* sizes,
                                     const std::uint16_t* kinds, unsigned flags, void** depend,
                                     void** arguments) {
  const auto code = reinterpret_cast<Address>(region);
  const bool launched = guard_at(code, [&] {
    DeviceContext* context = find_device(device);
    if (!context)
      return false;
    Job job(ConstructKind::Target, *context, code, flags);
    job.kernel = context->find_kernel(code);
    if (!job.kernel)
      fail_unknown_region(code);
    job.grid = decode_launch_arguments(arguments);
    job.decode({count, addresses, sizes, kinds}, Directive::Target);
    submit(job, depend);
    return true;
  });
  if (!launched)
    gomp::originals().target(gomp::kHostFallback, region, count, addresses, sizes, kinds, flags,
                             depend, arguments);
}

OFFCHECK_EXPORT void GOMP_target_data_ext(int device, std::size_t count, void** addresses,
                                          const std::size_t* sizes, const std::uint16_t* kinds) {
  const Address code = OFFCHECK_CALLER;
  guard_at(code, [&] {
    innermost_region = new DataRegion{innermost_region, {}};
    DeviceContext* context = find_device(device);
    if (!context)
      return;
    const gomp::MapArrays maps{count, addresses, sizes, kinds};
    Job& job = innermost_region->job.emplace(ConstructKind::EnterData, *context, code, 0);
    job.decode(maps, Directive::Data);
    job.run();
    return_device_addresses(maps, job.items);
    for (MapItem& item : job.items)
      item.prepare_for_exit();
    job.kind = ConstructKind::ExitData;
  });
}

OFFCHECK_EXPORT void GOMP_target_end_data() {
  const std::unique_ptr<DataRegion> region(innermost_region);
  if (!region)
    terminate_program("", "a target data region ends that this thread has not begun");
  innermost_region = region->outer;
  if (region->job)
    guard_at(region->job->code, [&] { region->job->run(); });
}

OFFCHECK_EXPORT void GOMP_target_enter_exit_data(int device, std::size_t count, void** addresses,
                                                 const std::size_t* sizes,
                                                 const std::uint16_t* kinds, unsigned flags,
                                                 void** depend) {
  const bool exits = flags & gomp::kExitData;
  if (!run_data_construct(exits ? ConstructKind::ExitData : ConstructKind::EnterData,
                          exits ? Directive::ExitData : Directive::EnterData, OFFCHECK_CALLER,
                          device, {count, addresses, sizes, kinds}, flags, depend))
    gomp::originals().enter_exit_data(gomp::kHostFallback, count, addresses, sizes, kinds, flags,
                                      depend);
}

OFFCHECK_EXPORT void GOMP_target_update_ext(int device, std::size_t count, void** addresses,
                                            const std::size_t* sizes, const std::uint16_t* kinds,
                                            unsigned flags, void** depend) {
  if (!run_data_construct(ConstructKind::Update, Directive::Update, OFFCHECK_CALLER, device,
                          {count, addresses, sizes, kinds}, flags, depend))
    gomp::originals().update(gomp::kHostFallback, count, addresses, sizes, kinds, flags, depend);
}

} // namespace offcheck::gcc
