// The functions of the CUDA Driver API that the device uses, found in the driver at run time.
#pragma once

#include "diagnostics/error.h"

#include <cuda.h>

// X(member, documented name, suffix of the symbol). The suffixes are written out, as a newer cuda.h
// maps some names to versions that an older driver lacks. Every driver since CUDA 11.4 has these.
#define OFFCHECK_CUDA_CALLS(X)                                                                     \
  X(init, cuInit, )                                                                                \
  X(driver_version, cuDriverGetVersion, )                                                          \
  X(error_name, cuGetErrorName, )                                                                  \
  X(error_text, cuGetErrorString, )                                                                \
  X(device_count, cuDeviceGetCount, )                                                              \
  X(device, cuDeviceGet, )                                                                         \
  X(device_name, cuDeviceGetName, )                                                                \
  X(device_uuid, cuDeviceGetUuid, _v2)                                                             \
  X(device_memory, cuDeviceTotalMem, _v2)                                                          \
  X(device_attribute, cuDeviceGetAttribute, )                                                      \
  X(can_access_peer, cuDeviceCanAccessPeer, )                                                      \
  X(retain_context, cuDevicePrimaryCtxRetain, )                                                    \
  X(release_context, cuDevicePrimaryCtxRelease, _v2)                                               \
  X(push_context, cuCtxPushCurrent, _v2)                                                           \
  X(pop_context, cuCtxPopCurrent, _v2)                                                             \
  X(get_limit, cuCtxGetLimit, )                                                                    \
  X(set_limit, cuCtxSetLimit, )                                                                    \
  X(enable_peer, cuCtxEnablePeerAccess, )                                                          \
  X(allocate, cuMemAlloc, _v2)                                                                     \
  X(allocate_managed, cuMemAllocManaged, )                                                         \
  X(free, cuMemFree, _v2)                                                                          \
  X(allocate_host, cuMemHostAlloc, )                                                               \
  X(free_host, cuMemFreeHost, )                                                                    \
  X(register_host, cuMemHostRegister, _v2)                                                         \
  X(unregister_host, cuMemHostUnregister, )                                                        \
  X(pointer_attributes, cuPointerGetAttributes, )                                                  \
  X(copy_to_device, cuMemcpyHtoDAsync, _v2)                                                        \
  X(copy_to_host, cuMemcpyDtoHAsync, _v2)                                                          \
  X(copy_on_device, cuMemcpyDtoDAsync, _v2)                                                        \
  X(copy_from_peer, cuMemcpyPeerAsync, )                                                           \
  X(fill, cuMemsetD8Async, )                                                                       \
  X(create_stream, cuStreamCreate, )                                                               \
  X(destroy_stream, cuStreamDestroy, _v2)                                                          \
  X(query_stream, cuStreamQuery, )                                                                 \
  X(wait_for_stream, cuStreamSynchronize, )                                                        \
  X(create_event, cuEventCreate, )                                                                 \
  X(destroy_event, cuEventDestroy, _v2)                                                            \
  X(record_event, cuEventRecord, )                                                                 \
  X(wait_for_event, cuEventSynchronize, )                                                          \
  X(load_module, cuModuleLoadData, )                                                               \
  X(unload_module, cuModuleUnload, )                                                               \
  X(find_global, cuModuleGetGlobal, _v2)                                                           \
  X(find_function, cuModuleGetFunction, )                                                          \
  X(function_attribute, cuFuncGetAttribute, )                                                      \
  X(set_function_attribute, cuFuncSetAttribute, )                                                  \
  X(resident_blocks, cuOccupancyMaxActiveBlocksPerMultiprocessor, )                                \
  X(launch, cuLaunchKernel, )

namespace offcheck::cuda {

/// What a call returned, and which call that was.
struct Status {
  CUresult code;
  const char* call;

  bool ok() const { return code == CUDA_SUCCESS; }
};

template <typename Function>
struct Call;
template <typename... Parameters>
struct Call<CUresult(Parameters...)> {
  const char* name;
  CUresult (*function)(Parameters...) = nullptr;

  Status operator()(Parameters... arguments) const { return {function(arguments...), name}; }
};

/// The driver has run its exit handler, and does no more work.
class DriverGone : public Error {
public:
  using Error::Error;
};

class Api {
public:
  /// Throws Error if the driver is missing or too old.
  explicit Api(const char* library);

#define OFFCHECK_DECLARE_CALL(member, name, suffix) Call<decltype(::name##suffix)> member{#name};
  OFFCHECK_CUDA_CALLS(OFFCHECK_DECLARE_CALL)
#undef OFFCHECK_DECLARE_CALL

  bool is_stand_in() const { return is_stand_in_; }

  /// "CALL failed: NAME (TEXT)"
  std::string describe(Status status) const;
  /// Throws Error, or DriverGone, unless the call succeeded.
  void check(Status status) const;

private:
  bool is_stand_in_;
};

} // namespace offcheck::cuda
