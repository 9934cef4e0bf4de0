// The routines that ask about, or change, what is present on a device.
#include "diagnostics/tools/tracer.h"
#include "entry/routine.h"

namespace offcheck {

OFFCHECK_EXPORT int omp_target_is_present(const void* host, int device) {
  return on_device(__func__, device, 0, [&](DeviceContext* context) {
    return host && (!context || context->data().is_present(address_of(host)));
  });
}

OFFCHECK_EXPORT void* omp_get_mapped_ptr(const void* host, int device) {
  return on_device<void*>(__func__, device, nullptr, [&](DeviceContext* context) {
    return pointer_to(context ? context->data().find(address_of(host)) : address_of(host));
  });
}

OFFCHECK_EXPORT int omp_target_is_accessible(const void* host, std::size_t size, int device) {
  return on_device(__func__, device, 0, [&](DeviceContext* context) {
    return host && (!context || context->device().can_access(address_of(host), size));
  });
}

OFFCHECK_EXPORT int omp_target_associate_ptr(const void* host, const void* memory, std::size_t size,
                                             std::size_t offset, int device) {
  const char* routine = __func__;
  return on_device(routine, device, kFailure, [&](DeviceContext* context) {
    if (!context)
      return refuse(routine, "the host has no device memory to associate");
    const Address begin = address_of(host), target = address_of(memory) + offset;
    if (!host || !memory || begin + size <= begin)
      return refuse(routine, "it needs two pointers that are not null, and a size above zero");
    const std::optional<Mapping> existing =
        context->data().add_permanent(begin, size, target, BlockKind::Associated, nullptr);
    if (!existing || (existing->kind == BlockKind::Associated && existing->host == begin &&
                      existing->device == target))
      return kSuccess;
    return refuse(routine, describe_storage(existing->name, existing->host, existing->size) +
                               " already has other storage on the device");
  });
}

OFFCHECK_EXPORT int omp_target_disassociate_ptr(const void* host, int device) {
  const char* routine = __func__;
  return on_device(routine, device, kFailure, [&](DeviceContext* context) {
    if (context && context->data().remove_permanent(address_of(host), BlockKind::Associated))
      return kSuccess;
    return refuse(routine, format("no association starts at %p, or ompx_hold is keeping it", host));
  });
}

OFFCHECK_EXPORT void ompx_dump_mapping_tables() {
  guard(nullptr, [] {
    for (int number = 0; number < Runtime::get().device_count(); ++number)
      trace_table(number);
  });
}

} // namespace offcheck
