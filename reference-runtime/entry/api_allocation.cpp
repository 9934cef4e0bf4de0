// The routines that allocate, free and pin memory, and the report of what they leave at exit.
#include "diagnostics/events.h"
#include "diagnostics/faults/faults.h"
#include "diagnostics/faults/leaks.h"
#include "entry/routine.h"

#include <cstdlib>

namespace offcheck {

namespace {

struct RoutineCall {
  const char* routine;
  const void* return_address;
  int device;
  MemoryKind kind;
};

int number_of(DeviceContext* context) {
  return context ? context->device().number() : abi::kInitialDevice;
}

std::vector<Record> all_mappings() {
  std::vector<Record> records;
  Runtime& runtime = Runtime::get();
  for (int number = 0; number < runtime.device_count(); ++number)
    add_mappings(records, number, runtime.context(number).data().mappings());
  return records;
}

void* allocate(const RoutineCall& call, std::size_t size) {
  return on_device<void*>(call.routine, call.device, nullptr, [&](DeviceContext* context) -> void* {
    if (size == 0)
      return nullptr;
    const MemoryKind kind = call.kind;
    Memory memory{device_of(context), 0};
    observed(
        [&] { return MemoryEvent{MemoryAction::Allocate, memory, {}, size, memory.address, kind}; },
        [&] {
          memory.address =
              context ? memory.device->allocate(size, kind) : address_of(std::malloc(size));
        });
    if (memory.address)
      Ledger::get().add({.device = number_of(context),
                         .address = memory.address,
                         .size = size,
                         .kind = kind,
                         .made = Site::of_routine(call.routine, call.return_address)});
    return pointer_to(memory.address);
  });
}

[[noreturn, gnu::cold]] void refuse_free(const RoutineCall& call, int device, Address address) {
  const std::vector<Record> present = all_mappings();
  begin_fatal_report();
  const Verdict verdict = judge_free(device, address, call.kind, {Ledger::get(), present});
  terminate_program(call.routine,
                    format("%s of %#zx on %s%s\n  called from:%s", verdict.name.c_str(), address,
                           describe_device(device).c_str(), verdict.details.c_str(),
                           describe_stack(capture_stack()).c_str()));
}

void release(const RoutineCall& call, void* memory) {
  on_device(call.routine, call.device, kFailure, [&](DeviceContext* context) {
    if (!memory)
      return kSuccess;
    const Address address = address_of(memory);
    const MemoryKind kind = call.kind;
    const std::optional<int> owner = Ledger::get().free_allocation(
        number_of(context), address, kind, Site::of_routine(call.routine, call.return_address));
    if (!owner)
      refuse_free(call, number_of(context), address);
    Device* device =
        *owner == abi::kInitialDevice ? nullptr : &Runtime::get().context(*owner).device();
    observed(
        [&] { return MemoryEvent{MemoryAction::Release, {device, address}, {}, 0, address, kind}; },
        [&] { device ? device->release(address, kind) : std::free(memory); });
    return kSuccess;
  });
}

// With a priority, it comes after the runtime's other destructors, and so after the devices' own.
[[gnu::destructor(101)]] void report_leaks() {
  guard(nullptr, [] {
    if (!should_report_leaks())
      return;
    const std::vector<Record> present = all_mappings();
    for (const std::string& text : describe_leaks({Ledger::get(), present}))
      report("warning", "", text);
  });
}

} // namespace

#define OFFCHECK_ALLOCATOR(allocate_name, free_name, kind)                                         \
  OFFCHECK_EXPORT void* allocate_name(std::size_t size, int device) {                              \
    return allocate({__func__, __builtin_return_address(0), device, kind}, size);                  \
  }                                                                                                \
  OFFCHECK_EXPORT void free_name(void* memory, int device) {                                       \
    release({__func__, __builtin_return_address(0), device, kind}, memory);                        \
  }
OFFCHECK_ALLOCATOR(omp_target_alloc, omp_target_free, MemoryKind::Device)
OFFCHECK_ALLOCATOR(llvm_omp_target_alloc_device, llvm_omp_target_free_device, MemoryKind::Device)
OFFCHECK_ALLOCATOR(llvm_omp_target_alloc_host, llvm_omp_target_free_host, MemoryKind::Host)
OFFCHECK_ALLOCATOR(llvm_omp_target_alloc_shared, llvm_omp_target_free_shared, MemoryKind::Shared)

// This is the version for the host, where a team has no dynamic shared memory.
OFFCHECK_EXPORT void* llvm_omp_target_dynamic_shared_alloc() {
  return nullptr;
}

OFFCHECK_EXPORT void* llvm_omp_target_lock_mem(void* memory, std::size_t size, int device) {
  return on_device<void*>(__func__, device, nullptr, [&](DeviceContext* context) {
    return context && memory ? pointer_to(context->device().pin(address_of(memory), size)) : memory;
  });
}

OFFCHECK_EXPORT void llvm_omp_target_unlock_mem(void* memory, int device) {
  on_device(__func__, device, kFailure, [&](DeviceContext* context) {
    if (context && memory)
      context->device().unpin(address_of(memory));
    return kSuccess;
  });
}

} // namespace offcheck
