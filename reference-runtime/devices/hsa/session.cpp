#include "devices/hsa/session.h"

#include "devices/device_fault.h"

#include <atomic>
#include <cerrno>
#include <cinttypes>
#include <map>
#include <mutex>
#include <pthread.h>
#include <unistd.h>

namespace offcheck::hsa {
namespace {

constexpr char kKernelDriver[] = "/dev/kfd";
constexpr std::size_t kFaultPage = 4096;

// The handler sets `faulted` and then reads `watches`; a waiter drops its watch and then reads
// `faulted`. So a fault that the handler takes upon itself is always seen by a waiter.
constinit std::atomic<bool> faulted{false};
constinit std::atomic<int> watches{0};
constinit std::atomic<bool> forked{false};

struct Reports {
  std::mutex mutex;
  hsa_amd_gpu_memory_fault_info_t memory_fault{};
  std::map<std::uint64_t, hsa_status_t> queue_errors; ///< By the queue's id, which is never reused.
};

/// Never destroyed: a handler cannot be withdrawn.
Reports& reports() {
  static auto* const instance = new Reports;
  return *instance;
}

hsa_status_t handle_event(const hsa_amd_event_t* event, void*) {
  if (event->event_type != HSA_AMD_GPU_MEMORY_FAULT_EVENT)
    return HSA_STATUS_ERROR;
  std::lock_guard lock(reports().mutex);
  if (!faulted)
    reports().memory_fault = event->memory_fault;
  faulted = true;
  return watches > 0 ? HSA_STATUS_SUCCESS : HSA_STATUS_ERROR;
}

DeviceFault describe_fault(const hsa_amd_gpu_memory_fault_info_t& fault) {
  const auto has = [&](hsa_amd_memory_fault_reason_t reason) {
    return (fault.fault_reason_mask & static_cast<std::uint32_t>(reason)) != 0;
  };
  if (has(HSA_AMD_MEMORY_FAULT_HANG))
    return {DeviceFault::Kind::Other, "the GPU hung, and was reset"};
  if (has(HSA_AMD_MEMORY_FAULT_DRAMECC) || has(HSA_AMD_MEMORY_FAULT_SRAMECC))
    return {DeviceFault::Kind::Other, "the GPU's memory had an error that ECC could not correct"};
  const char* why = has(HSA_AMD_MEMORY_FAULT_READ_ONLY)   ? "is read-only"
                    : has(HSA_AMD_MEMORY_FAULT_NX)        ? "holds no code"
                    : has(HSA_AMD_MEMORY_FAULT_HOST_ONLY) ? "is for the host only"
                                                          : "is not mapped for it";
  const bool is_precise = !has(HSA_AMD_MEMORY_FAULT_IMPRECISE);
  const Address page = fault.virtual_address / kFaultPage * kFaultPage;
  return {DeviceFault::Kind::Memory,
          format("the GPU had a memory fault: the page %s 0x%" PRIxPTR " %s",
                 is_precise ? "at" : "at or near", page, why),
          is_precise ? std::optional(page) : std::nullopt, kFaultPage};
}

[[noreturn]] void explain_failed_start(hsa_status_t status) {
  const std::string failure = "hsa_init failed with " + describe_status(status);
  if (api().is_stand_in || access(kKernelDriver, R_OK | W_OK) == 0)
    throw Error(failure);
  if (errno == ENOENT)
    fail("AMD's kernel driver is missing: there is no %s, and %s", kKernelDriver, failure.c_str());
  fail("this user may not open %s, the file of AMD's kernel driver, and %s", kKernelDriver,
       failure.c_str());
}

} // namespace

Session::Session() {
  if (const hsa_status_t status = api().hsa_init(); status != HSA_STATUS_SUCCESS)
    explain_failed_start(status);
  faulted = false;
  forked = false;
  [[maybe_unused]] static const int watching =
      pthread_atfork(nullptr, nullptr, [] { forked = true; });
  try {
    // The excuse is for a release that allows one handler, when the program has its own.
    api().hsa_amd_register_system_event_handler.check_unless(HSA_STATUS_ERROR, handle_event,
                                                             nullptr);
  } catch (const Error&) {
    api().hsa_shut_down();
    throw;
  }
}

Session::~Session() {
  if (!library_is_exiting() && !forked)
    api().hsa_shut_down();
}

bool may_tidy_up() {
  return !library_is_exiting() && !faulted && !forked;
}

bool is_forked_child() {
  return forked;
}

FaultWatch::FaultWatch() {
  ++watches;
}

FaultWatch::~FaultWatch() {
  --watches;
}

void check_usable(std::optional<hsa_agent_t> kernel_agent) {
  if (forked)
    fail("the child of a fork cannot use the AMD GPUs that its parent has opened");
  if (!faulted)
    return;
  std::lock_guard lock(reports().mutex);
  const hsa_amd_gpu_memory_fault_info_t& fault = reports().memory_fault;
  if (kernel_agent && kernel_agent->handle == fault.agent.handle)
    throw describe_fault(fault);
  fail("the HSA runtime can do no more in this process, as %s", describe_fault(fault).what());
}

void note_queue_error(hsa_status_t status, hsa_queue_t* queue, void*) {
  std::lock_guard lock(reports().mutex);
  reports().queue_errors.try_emplace(queue->id, status);
}

std::optional<hsa_status_t> queue_error(const hsa_queue_t& queue) {
  std::lock_guard lock(reports().mutex);
  const auto found = reports().queue_errors.find(queue.id);
  return found == reports().queue_errors.end() ? std::nullopt : std::optional(found->second);
}

} // namespace offcheck::hsa
