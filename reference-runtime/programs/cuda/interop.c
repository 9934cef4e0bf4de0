// An interop object gives the driver's own handles, and `use` waits for what is on its stream.
// REQUIRES: cuda-driver
// OPENMP: 5.1
// RUN: %build && %run
#include "../Inputs/expect_device.h"

#include <dlfcn.h>
#include <string.h>

static void* driver_function(const char* name) {
  void* function = dlsym(dlopen("libcuda.so.1", RTLD_NOW | RTLD_NOLOAD), name);
  EXPECT(function);
  return function;
}

int main(void) {
  int (*get_current)(void**) = driver_function("cuCtxGetCurrent");
  int (*retain_primary)(void**, int) = driver_function("cuDevicePrimaryCtxRetain");
  int (*push_current)(void*) = driver_function("cuCtxPushCurrent_v2");
  int (*fill)(void*, unsigned char, size_t, void*) = driver_function("cuMemsetD8Async");

  void *current = &current, *primary = NULL;
  expect_device();
  EXPECT(get_current(&current) == 0 && current == NULL);

  int device = omp_get_num_devices() - 1, code = 99;
  omp_interop_t object = omp_interop_none;
#pragma omp interop init(targetsync : object) device(device)
  EXPECT(omp_get_interop_int(object, omp_ipr_fr_id, &code) == omp_ifr_cuda_driver);
  EXPECT(strcmp(omp_get_interop_str(object, omp_ipr_fr_name, &code), "cuda_driver") == 0);
  EXPECT(strcmp(omp_get_interop_str(object, omp_ipr_vendor_name, &code), "nvidia") == 0);
  EXPECT((omp_intptr_t)omp_get_interop_ptr(object, omp_ipr_device, &code) == device);
  EXPECT(code == omp_irc_success);
  EXPECT(retain_primary(&primary, device) == 0 && push_current(primary) == 0);
  EXPECT(omp_get_interop_ptr(object, omp_ipr_device_context, &code) == primary);

  unsigned char bytes[3] = {1, 2, 3};
#pragma omp target data map(bytes) device(device)
  {
    void* stream = omp_get_interop_ptr(object, omp_ipr_targetsync, &code);
    EXPECT(fill(omp_get_mapped_ptr(bytes, device), 40, 2, stream) == 0);
#pragma omp interop use(object)
#pragma omp target device(device)
    bytes[1] += 5;
  }
  EXPECT(bytes[0] == 40 && bytes[1] == 45 && bytes[2] == 3);
#pragma omp interop destroy(object)

  expect_device();
  EXPECT(get_current(&current) == 0 && current == primary);
}
