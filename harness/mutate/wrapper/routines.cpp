// Faults of the routines that allocate, look up and associate memory.
#include "mutate/wrapper/wrapper.h"

#include <cstddef>

namespace offcheck::mutant {
namespace {

const char* byte_before(const void* pointer) {
  return static_cast<const char*>(pointer) - 1;
}

} // namespace

OFFCHECK_WRAP void* omp_target_alloc(std::size_t size, int device) {
  if (size == 0 && strikes("alloc", "size-zero-allocates"))
    size = 1;
  if (size > 1 && strikes("alloc", "block-too-small"))
    size /= 2;
  device = device_for("alloc", device);
  void* memory = OFFCHECK_NEXT(omp_target_alloc)(size, device);
  if (!memory && size != 0 && strikes("alloc", "failure-hidden"))
    return OFFCHECK_NEXT(omp_target_alloc)(1, device);
  return memory;
}

OFFCHECK_WRAP void omp_target_free(void* memory, int device) {
  if (!memory && strikes("free", "null-is-fatal"))
    __builtin_trap();
  if (memory && strikes("free", "pointer-misread"))
    memory = static_cast<char*>(memory) + sizeof(void*);
  OFFCHECK_NEXT(omp_target_free)(memory, device_for("free", device));
}

OFFCHECK_WRAP int omp_target_is_present(const void* host, int device) {
  auto* const next = OFFCHECK_NEXT(omp_target_is_present);
  device = device_for("is-present", device);
  const bool present = next(host, device) != 0;
  if (strikes("is-present", present ? "always-false" : "always-true"))
    return !present;
  if (host && next(byte_before(host), device) &&
      strikes("is-present", present ? "first-byte-only" : "one-past-the-end"))
    return !present;
  return present;
}

OFFCHECK_WRAP int omp_target_is_accessible(const void* host, std::size_t size, int device) {
  auto* const next = OFFCHECK_NEXT(omp_target_is_accessible);
  const bool accessible = next(host, size, device) != 0;
  if (strikes("is-accessible", accessible ? "always-false" : "always-true"))
    return !accessible;
  if (!accessible && next(host, 1, device) && strikes("is-accessible", "size-ignored"))
    return 1;
  if (accessible && !next(host, size, default_device()) &&
      strikes("is-accessible", "device-ignored"))
    return 0;
  return accessible;
}

OFFCHECK_WRAP void* omp_get_mapped_ptr(const void* host, int device) {
  auto* const next = OFFCHECK_NEXT(omp_get_mapped_ptr);
  device = device_for("mapped-ptr", device);
  void* mapped = next(host, device);
  if (mapped != host && strikes("mapped-ptr", mapped ? "gives-host-address" : "absent-not-null"))
    return const_cast<void*>(host);
  if (mapped && mapped != host && next(byte_before(host), device) == byte_before(mapped) &&
      strikes("mapped-ptr", "offset-wrong"))
    return static_cast<char*>(mapped) - 1;
  return mapped;
}

OFFCHECK_WRAP int omp_target_associate_ptr(const void* host, const void* memory, std::size_t size,
                                           std::size_t offset, int device) {
  if (strikes("associate", "host-pointer-misread"))
    host = static_cast<const char*>(host) + sizeof(int);
  if (strikes("associate", "device-pointer-misread"))
    memory = static_cast<const char*>(memory) + sizeof(int);
  if (size > 1 && strikes("associate", "size-halved"))
    size /= 2;
  if (offset != 0 && strikes("associate", "offset-ignored"))
    offset = 0;
  const int status = OFFCHECK_NEXT(omp_target_associate_ptr)(host, memory, size, offset,
                                                             device_for("associate", device));
  return status != 0 && strikes("associate", "failure-hidden") ? 0 : status;
}

OFFCHECK_WRAP int omp_target_disassociate_ptr(const void* host, int device) {
  if (strikes("disassociate", "does-nothing"))
    return 0;
  return OFFCHECK_NEXT(omp_target_disassociate_ptr)(host, device_for("disassociate", device));
}

OFFCHECK_WRAP int omp_get_initial_device() {
  const int number = OFFCHECK_NEXT(omp_get_initial_device)();
  return number != 0 && strikes("devices", "initial-device-is-zero") ? 0 : number;
}

OFFCHECK_WRAP void omp_set_default_device(int device) {
  if (device == default_device() || !strikes("devices", "default-cannot-be-set"))
    OFFCHECK_NEXT(omp_set_default_device)(device);
}

} // namespace offcheck::mutant
