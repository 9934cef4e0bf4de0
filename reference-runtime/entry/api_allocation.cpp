// The routines that allocate, free and pin memory.
#include "diagnostics/events.h"
#include "entry/routine.h"

#include <cstdlib>

namespace offcheck {

namespace {

void* allocate(const char* routine, std::size_t size, int device, MemoryKind kind) {
  return on_device<void*>(routine, device, nullptr, [&](DeviceContext* context) -> void* {
    if (size == 0)
      return nullptr;
    Memory memory{device_of(context), 0};
    observed(
        [&] { return MemoryEvent{MemoryAction::Allocate, memory, {}, size, memory.address, kind}; },
        [&] {
          memory.address =
              context ? memory.device->allocate(size, kind) : address_of(std::malloc(size));
        });
    return pointer_to(memory.address);
  });
}

void release(const char* routine, void* memory, int device, MemoryKind kind) {
  on_device(routine, device, kFailure, [&](DeviceContext* context) {
    if (!memory)
      return kSuccess;
    const Memory place{device_of(context), address_of(memory)};
    observed([&] { return MemoryEvent{MemoryAction::Release, place, {}, 0, place.address, kind}; },
             [&] { context ? place.device->release(place.address, kind) : std::free(memory); });
    return kSuccess;
  });
}

} // namespace

#define OFFCHECK_ALLOCATOR(allocate_name, free_name, kind)                                         \
  OFFCHECK_EXPORT void* allocate_name(std::size_t size, int device) {                              \
    return allocate(__func__, size, device, kind);                                                 \
  }                                                                                                \
  OFFCHECK_EXPORT void free_name(void* memory, int device) {                                       \
    release(__func__, memory, device, kind);                                                       \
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
