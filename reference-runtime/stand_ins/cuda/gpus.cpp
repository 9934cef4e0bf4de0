// The imitated GPUs, whose limits are an H100's unless a setting says otherwise, and their
// contexts.
#include "stand_ins/cuda/state.h"

#include <algorithm>
#include <cstring>
#include <utility>

namespace offcheck::stand_in {
namespace {

int number(const char* name, int fallback) {
  return static_cast<int>(setting(name, fallback));
}

bool are_peers(const Gpu& one, const Gpu& other) {
  return &one != &other && number("OFFCHECK_STAND_IN_PEERS", 1);
}

void destroy_context(Call& call, Gpu& gpu) {
  State& state = call.state;
  const auto is_its = [&](const auto& each) { return each.second->gpu == &gpu; };
  std::erase_if(state.events, is_its);
  std::erase_if(state.streams, is_its);
  for (auto next = state.modules.begin(); next != state.modules.end();)
    if (const auto module = next++; is_its(*module))
      remove_module(call, module->first);
  for (auto next = state.regions.begin(); next != state.regions.end();)
    if (const auto region = next++; is_its(*region))
      remove_region(call, region->first);
  for (Gpu& other : state.gpus)
    other.peers.erase(&gpu);
  gpu.peers.clear();
  gpu.fault = CUDA_SUCCESS;
  gpu.stack_size = kDefaultStack;
}

} // namespace

std::vector<Gpu*>& context_stack() {
  // Exit handlers make calls after the thread's destructors have run.
  static auto* const stacks = new std::deque<std::vector<Gpu*>>;
  thread_local std::vector<Gpu*>& stack = stacks->emplace_back();
  return stack;
}

std::vector<int> visible_gpus() {
  const int count = std::clamp(number("OFFCHECK_STAND_IN_GPUS", 2), 0, kMostGpus);
  const char* list = std::getenv("CUDA_VISIBLE_DEVICES");
  std::vector<int> indices;
  for (int index = 0; !list && index < count; ++index)
    indices.push_back(index);
  // The list ends at the first entry that names no GPU.
  for (char* end = nullptr; list; list = *end == ',' ? end + 1 : nullptr) {
    const long index = std::strtol(list, &end, 10);
    if (end == list || index < 0 || index >= count || std::ranges::count(indices, index) != 0)
      break;
    indices.push_back(static_cast<int>(index));
  }
  return indices;
}

int gpu_attribute(CUdevice_attribute attribute) {
  switch (attribute) {
  case CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR:
    return number("OFFCHECK_STAND_IN_SM", 90) / 10;
  case CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR:
    return number("OFFCHECK_STAND_IN_SM", 90) % 10;
  case CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT:
    return number("OFFCHECK_STAND_IN_MULTIPROCESSORS", 1);
  case CU_DEVICE_ATTRIBUTE_PAGEABLE_MEMORY_ACCESS:
    return number("OFFCHECK_STAND_IN_PAGEABLE", 1);
  case CU_DEVICE_ATTRIBUTE_READ_ONLY_HOST_REGISTER_SUPPORTED:
    return 1;
  case CU_DEVICE_ATTRIBUTE_WARP_SIZE:
    return 32;
  case CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_BLOCK:
    return 1024;
  case CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_Z:
    return 64;
  case CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_MULTIPROCESSOR:
    return 2048;
  case CU_DEVICE_ATTRIBUTE_MAX_REGISTERS_PER_BLOCK:
    return 64 << 10;
  case CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK:
    return 48 << 10;
  case CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK_OPTIN:
    return 227 << 10;
  default:
    broken_rule("cuDeviceGetAttribute",
                "attribute " + std::to_string(attribute) + " is not imitated");
  }
}

std::size_t gpu_memory() {
  return setting("OFFCHECK_STAND_IN_MEMORY", 16L << 30);
}

int driver_version() {
  return number("OFFCHECK_STAND_IN_CUDA_VERSION", CUDA_VERSION);
}

Gpu& Call::gpu() const {
  require(!context_stack().empty(), CUDA_ERROR_INVALID_CONTEXT);
  Gpu& current = *context_stack().back();
  require(current.retains > 0, CUDA_ERROR_CONTEXT_IS_DESTROYED);
  require(current.fault == CUDA_SUCCESS, current.fault);
  return current;
}

Gpu& Call::gpu(CUdevice device) const {
  const std::vector<int> indices = visible_gpus();
  require(device >= 0 && device < std::ssize(indices), CUDA_ERROR_INVALID_DEVICE);
  return state.gpus[indices[device]];
}

Gpu& Call::gpu(CUcontext context) const {
  const auto found = std::ranges::find_if(
      state.gpus, [&](const Gpu& each) { return address_of(&each) == address_of(context); });
  require(found != state.gpus.end() && found->retains > 0, CUDA_ERROR_INVALID_CONTEXT);
  return *found;
}

} // namespace offcheck::stand_in

using namespace offcheck::stand_in;

CUresult cuDeviceGetCount(int* count) {
  return enter("cuDeviceGetCount",
               [&](Call&) { *count = static_cast<int>(visible_gpus().size()); });
}

CUresult cuDeviceGet(CUdevice* device, int ordinal) {
  return enter("cuDeviceGet", [&](Call& call) {
    call.gpu(ordinal);
    *device = ordinal;
  });
}

CUresult cuDeviceGetName(char* name, int length, CUdevice device) {
  return enter("cuDeviceGetName", [&](Call& call) {
    call.gpu(device);
    require(name && length > 0, CUDA_ERROR_INVALID_VALUE);
    std::snprintf(name, length, "Imitated NVIDIA GPU");
  });
}

CUresult cuDeviceGetUuid_v2(CUuuid* uuid, CUdevice device) {
  return enter("cuDeviceGetUuid", [&](Call& call) {
    const int index = call.gpu(device).device->number();
    for (int position = 0; char& byte : uuid->bytes)
      byte = static_cast<char>(0x11 * position++);
    uuid->bytes[0] = static_cast<char>(index);
  });
}

CUresult cuDeviceTotalMem_v2(std::size_t* size, CUdevice device) {
  return enter("cuDeviceTotalMem", [&](Call& call) {
    call.gpu(device);
    *size = gpu_memory();
  });
}

CUresult cuDeviceGetAttribute(int* value, CUdevice_attribute attribute, CUdevice device) {
  return enter("cuDeviceGetAttribute", [&](Call& call) {
    Gpu& gpu = call.gpu(device);
    *value = gpu_attribute(attribute);
    // Only a caller that has asked may rely on it, so for the others a host pointer still faults.
    if (attribute == CU_DEVICE_ATTRIBUTE_PAGEABLE_MEMORY_ACCESS && *value &&
        !std::exchange(gpu.reaches_all_memory, true))
      gpu.device->use_unified_memory();
  });
}

CUresult cuDeviceCanAccessPeer(int* can, CUdevice device, CUdevice peer) {
  return enter("cuDeviceCanAccessPeer",
               [&](Call& call) { *can = are_peers(call.gpu(device), call.gpu(peer)); });
}

CUresult cuDevicePrimaryCtxRetain(CUcontext* context, CUdevice device) {
  return enter("cuDevicePrimaryCtxRetain", [&](Call& call) {
    Gpu& gpu = call.gpu(device);
    ++gpu.retains;
    *context = reinterpret_cast<CUcontext>(&gpu);
  });
}

CUresult cuDevicePrimaryCtxRelease_v2(CUdevice device) {
  return enter("cuDevicePrimaryCtxRelease", [&](Call& call) {
    Gpu& gpu = call.gpu(device);
    require(gpu.retains > 0, CUDA_ERROR_INVALID_CONTEXT);
    if (--gpu.retains == 0)
      destroy_context(call, gpu);
  });
}

CUresult cuCtxPushCurrent_v2(CUcontext context) {
  return enter("cuCtxPushCurrent",
               [&](Call& call) { context_stack().push_back(&call.gpu(context)); });
}

CUresult cuCtxPopCurrent_v2(CUcontext* context) {
  return enter("cuCtxPopCurrent", [&](Call&) {
    require(!context_stack().empty(), CUDA_ERROR_INVALID_CONTEXT);
    if (context)
      *context = reinterpret_cast<CUcontext>(context_stack().back());
    context_stack().pop_back();
  });
}

CUresult cuCtxGetCurrent(CUcontext* context) {
  return enter("cuCtxGetCurrent", [&](Call&) {
    *context =
        context_stack().empty() ? nullptr : reinterpret_cast<CUcontext>(context_stack().back());
  });
}

CUresult cuCtxGetLimit(std::size_t* value, CUlimit limit) {
  return enter("cuCtxGetLimit", [&](Call& call) {
    const Gpu& gpu = call.gpu();
    require(limit == CU_LIMIT_STACK_SIZE, CUDA_ERROR_UNSUPPORTED_LIMIT);
    *value = gpu.stack_size;
  });
}

CUresult cuCtxSetLimit(CUlimit limit, std::size_t value) {
  return enter("cuCtxSetLimit", [&](Call& call) {
    constexpr std::size_t kMostLocalMemory = 512 << 10;
    Gpu& gpu = call.gpu();
    require(limit == CU_LIMIT_STACK_SIZE, CUDA_ERROR_UNSUPPORTED_LIMIT);
    require(value <= kMostLocalMemory, CUDA_ERROR_INVALID_VALUE);
    require(gpu.allocated + value * gpu_attribute(CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT) *
                                gpu_attribute(CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_MULTIPROCESSOR) <=
                gpu_memory(),
            CUDA_ERROR_OUT_OF_MEMORY);
    gpu.stack_size = value;
  });
}

CUresult cuCtxEnablePeerAccess(CUcontext context, unsigned flags) {
  return enter("cuCtxEnablePeerAccess", [&](Call& call) {
    Gpu &gpu = call.gpu(), &peer = call.gpu(context);
    require(&gpu != &peer, CUDA_ERROR_INVALID_CONTEXT);
    require(flags == 0, CUDA_ERROR_INVALID_VALUE);
    require(are_peers(gpu, peer), CUDA_ERROR_PEER_ACCESS_UNSUPPORTED);
    require(gpu.peers.insert(&peer).second, CUDA_ERROR_PEER_ACCESS_ALREADY_ENABLED);
  });
}
