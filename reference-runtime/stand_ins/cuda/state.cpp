// Starting and ending the driver, and its errors.
#include "stand_ins/cuda/state.h"

#include "abi/virtual_gpu.h"
#include "devices/virtual/virtual_device.h"

#include <algorithm>
#include <atomic>
#include <pthread.h>

namespace offcheck::stand_in {
namespace {

struct Refusal {
  CUresult code;
};

enum class Phase : std::uint8_t { NotStarted, Running, Exiting, Forked };
constinit std::atomic<Phase> phase{Phase::NotStarted};

/// Never destroyed, as calls come while the process exits.
State& state() {
  static auto* const instance = new State;
  return *instance;
}

void start(State& all) {
  Settings settings = Settings::from_environment();
  settings.virtual_devices = kMostGpus;
  settings.poison = false;
  // The caller gives each image its heap, as on hardware.
  settings.heap_size = 4096;
  all.virtual_driver = make_virtual_driver(settings, abi::kNvidiaWarp);
  std::vector<std::unique_ptr<Device>> devices = all.virtual_driver->find_devices(0);
  for (std::size_t index = 0; index < all.gpus.size(); ++index)
    all.gpus[index].device = std::move(devices[index]);
  std::atexit([] { phase = Phase::Exiting; });
  pthread_atfork(nullptr, nullptr, [] { phase = Phase::Forked; });
  phase = Phase::Running;
}

struct ErrorWords {
  CUresult code;
  const char* name;
  const char* text;
};

#define OFFCHECK_ERROR(name, text)                                                                 \
  ErrorWords {                                                                                     \
    CUDA_ERROR_##name, "CUDA_ERROR_" #name, text                                                   \
  }
constexpr std::array kErrors = {
    ErrorWords{CUDA_SUCCESS, "CUDA_SUCCESS", "nothing is wrong"},
    OFFCHECK_ERROR(INVALID_VALUE, "an argument is wrong"),
    OFFCHECK_ERROR(OUT_OF_MEMORY, "there is no room"),
    OFFCHECK_ERROR(NOT_INITIALIZED, "the driver has not been started"),
    OFFCHECK_ERROR(DEINITIALIZED, "the driver has shut down"),
    OFFCHECK_ERROR(NO_DEVICE, "there is no GPU"),
    OFFCHECK_ERROR(INVALID_DEVICE, "there is no such GPU"),
    OFFCHECK_ERROR(INVALID_IMAGE, "the image cannot be read"),
    OFFCHECK_ERROR(INVALID_CONTEXT, "the context is missing or wrong"),
    OFFCHECK_ERROR(NO_BINARY_FOR_GPU, "the image is for another GPU"),
    OFFCHECK_ERROR(ECC_UNCORRECTABLE, "memory is corrupt"),
    OFFCHECK_ERROR(UNSUPPORTED_LIMIT, "there is no such limit"),
    OFFCHECK_ERROR(PEER_ACCESS_UNSUPPORTED, "the GPUs cannot reach each other"),
    OFFCHECK_ERROR(JIT_COMPILER_NOT_FOUND, "the stand-in cannot compile PTX"),
    OFFCHECK_ERROR(OPERATING_SYSTEM, "a system call failed"),
    OFFCHECK_ERROR(INVALID_HANDLE, "a handle is wrong"),
    OFFCHECK_ERROR(NOT_FOUND, "there is no such symbol"),
    OFFCHECK_ERROR(NOT_READY, "the work is not done"),
    OFFCHECK_ERROR(ILLEGAL_ADDRESS, "a kernel used a wrong address"),
    OFFCHECK_ERROR(LAUNCH_OUT_OF_RESOURCES, "the launch needs too much"),
    OFFCHECK_ERROR(LAUNCH_TIMEOUT, "a kernel did not end"),
    OFFCHECK_ERROR(PEER_ACCESS_ALREADY_ENABLED, "the GPUs are already connected"),
    OFFCHECK_ERROR(CONTEXT_IS_DESTROYED, "the context is gone"),
    OFFCHECK_ERROR(ASSERT, "an assertion failed"),
    OFFCHECK_ERROR(HOST_MEMORY_ALREADY_REGISTERED, "the memory is already registered"),
    OFFCHECK_ERROR(HOST_MEMORY_NOT_REGISTERED, "the memory is not registered"),
    OFFCHECK_ERROR(HARDWARE_STACK_ERROR, "a kernel broke its stack"),
    OFFCHECK_ERROR(ILLEGAL_INSTRUCTION, "a kernel met a wrong instruction"),
    OFFCHECK_ERROR(MISALIGNED_ADDRESS, "a kernel used an unaligned address"),
    OFFCHECK_ERROR(INVALID_ADDRESS_SPACE, "a kernel used the wrong kind of memory"),
    OFFCHECK_ERROR(INVALID_PC, "a kernel jumped to a wrong address"),
    OFFCHECK_ERROR(LAUNCH_FAILED, "a kernel failed"),
    OFFCHECK_ERROR(NOT_SUPPORTED, "this cannot be done here"),
    OFFCHECK_ERROR(SYSTEM_DRIVER_MISMATCH, "the kernel module is of another version"),
    OFFCHECK_ERROR(UNKNOWN, "something is wrong"),
};
#undef OFFCHECK_ERROR

CUresult look_up(const char* call, CUresult code, const char* ErrorWords::* part,
                 const char** result) {
  *result = nullptr;
  if (const std::optional<int> failure = enter_call(call))
    return static_cast<CUresult>(*failure);
  const auto found = std::ranges::find(kErrors, code, &ErrorWords::code);
  if (found == kErrors.end())
    return CUDA_ERROR_INVALID_VALUE;
  *result = *found.*part;
  return CUDA_SUCCESS;
}

} // namespace

void refuse(CUresult code) {
  throw Refusal{code}; // NOLINT(bugprone-std-exception-baseclass): only enter() may catch it.
}

CUresult enter(const char* name, absl::FunctionRef<void(Call&)> work) {
  if (const std::optional<int> failure = enter_call(name))
    return static_cast<CUresult>(*failure);
  if (phase != Phase::Running)
    return phase == Phase::Exiting ? CUDA_ERROR_DEINITIALIZED : CUDA_ERROR_NOT_INITIALIZED;
  Call call{name, state(), std::unique_lock(state().mutex)};
  try {
    work(call);
  } catch (const Refusal& refusal) {
    return refusal.code;
  } catch (const std::exception& error) {
    broken_rule(name, std::string("the virtual GPU cannot imitate this: ") + error.what());
  }
  return CUDA_SUCCESS;
}

} // namespace offcheck::stand_in

using namespace offcheck::stand_in;

CUresult cuInit(unsigned flags) {
  if (const std::optional<int> failure = enter_call("cuInit"))
    return static_cast<CUresult>(*failure);
  if (phase == Phase::Exiting || phase == Phase::Forked)
    return phase == Phase::Exiting ? CUDA_ERROR_DEINITIALIZED : CUDA_ERROR_NOT_INITIALIZED;
  if (flags != 0)
    return CUDA_ERROR_INVALID_VALUE;
  if (visible_gpus().empty())
    return CUDA_ERROR_NO_DEVICE;
  std::lock_guard lock(state().mutex);
  if (phase == Phase::NotStarted)
    start(state());
  return CUDA_SUCCESS;
}

CUresult cuDriverGetVersion(int* version) {
  if (const std::optional<int> failure = enter_call("cuDriverGetVersion"))
    return static_cast<CUresult>(*failure);
  *version = driver_version();
  return CUDA_SUCCESS;
}

CUresult cuGetErrorName(CUresult code, const char** name) {
  return look_up("cuGetErrorName", code, &ErrorWords::name, name);
}

CUresult cuGetErrorString(CUresult code, const char** text) {
  return look_up("cuGetErrorString", code, &ErrorWords::text, text);
}

void offcheck_stand_in_kernel_body(KernelBody body) {
  std::lock_guard lock(state().mutex);
  state().kernel_body = std::move(body);
}

long offcheck_stand_in_objects() {
  State& all = state();
  std::lock_guard lock(all.mutex);
  return static_cast<long>(all.streams.size() + all.events.size() + all.modules.size()) +
         std::ranges::count_if(all.regions, [](const auto& each) {
           return each.second->kind != Region::Kind::Global;
         });
}
