// The OpenMP routines that libgomp's programs call differently from libomp's, and the library's
// start and end. The other routines are shared as they are.
#include "devices/host/host_device.h"
#include "devices/host/initial_thread.h"
#include "entry/gcc/libgomp.h"
#include "entry/gcc/tasks.h"
#include "entry/routine.h"

namespace offcheck {

extern "C" int tgt_pause_resource(int kind, int device);

// GCC's code for a region is the host's, so only the host device can run it.
std::vector<std::unique_ptr<Driver>> make_drivers(const Settings& settings) {
  std::vector<std::unique_ptr<Driver>> drivers;
  drivers.push_back(make_host_driver(settings));
  return drivers;
}

void stop_idle_initial_threads() {
  gcc::stop_idle_helpers();
}

namespace {

int device_count() {
  return guard(nullptr, [] { return Runtime::get().device_count(); });
}

int pause_device(int kind, int device) {
  if (device == device_count() || device == abi::kInitialDevice)
    return gomp::originals().pause_all(kind);
  return device < 0 ? kFailure : tgt_pause_resource(kind, device);
}

int pause_everything(int kind) {
  const int status = gomp::originals().pause_all(kind);
  return status == kSuccess ? tgt_pause_resource(kind, abi::kAllDevices) : status;
}

// The loader calls this after the destructors of every object that needs the library.
[[gnu::destructor]] void shut_down() {
  if (Runtime* runtime = Runtime::get_if_created())
    guard(nullptr, [&] { runtime->shut_down(); });
}

} // namespace

// The link makes this omp_target_is_present. As in libgomp, the function of a target region is
// present on each device that can run it, which is the only way for a caller to learn that.
OFFCHECK_EXPORT int offcheck_is_present_or_region(const void* host, int device) {
  return on_device("omp_target_is_present", device, 0, [&](DeviceContext* context) {
    return host && (!context || context->data().is_present(address_of(host)) ||
                    context->find_kernel(address_of(host)));
  });
}

OFFCHECK_EXPORT int omp_pause_resource(int kind, int device) {
  return pause_device(kind, device);
}

OFFCHECK_EXPORT int omp_pause_resource_all(int kind) {
  return pause_everything(kind);
}

// For Fortran. Its omp_target_ routines are bound to those of C.

OFFCHECK_EXPORT int omp_pause_resource_(const int* kind, const int* device) {
  return pause_device(*kind, *device);
}

OFFCHECK_EXPORT int omp_pause_resource_all_(const int* kind) {
  return pause_everything(*kind);
}

OFFCHECK_EXPORT int omp_get_num_devices_() {
  return device_count();
}

OFFCHECK_EXPORT int omp_get_initial_device_() {
  return device_count();
}

OFFCHECK_EXPORT int omp_get_device_num_() {
  return device_count();
}

} // namespace offcheck
