// Starting and stopping, status texts, and system events.
#include "stand_ins/hsa/executables.h"
#include "stand_ins/hsa/memory.h"
#include "stand_ins/hsa/queues.h"
#include "stand_ins/hsa/signals.h"

#include <cinttypes>
#include <unistd.h>

namespace offcheck::stand_in {
namespace {

struct Events {
  std::vector<std::pair<hsa_amd_system_event_callback_t, void*>> handlers;
  bool has_faulted = false;
};

long left_over = 0;

const struct ExitWatch {
  ~ExitWatch() { the<Library>().is_exiting = true; }
} exit_watch;

const char* status_text(int status) {
#define OFFCHECK_STATUS(name, text)                                                                \
  case name:                                                                                       \
    return #name ": " text
  switch (status) {
    OFFCHECK_STATUS(HSA_STATUS_SUCCESS, "All is well.");
    OFFCHECK_STATUS(HSA_STATUS_ERROR, "Something went wrong.");
    OFFCHECK_STATUS(HSA_STATUS_ERROR_EXCEPTION, "A wave raised an exception.");
    OFFCHECK_STATUS(HSA_STATUS_ERROR_FATAL, "The runtime cannot go on.");
    OFFCHECK_STATUS(HSA_STATUS_ERROR_FROZEN_EXECUTABLE, "The executable has been frozen.");
    OFFCHECK_STATUS(HSA_STATUS_ERROR_ILLEGAL_INSTRUCTION, "A wave met no valid instruction.");
    OFFCHECK_STATUS(HSA_STATUS_ERROR_INCOMPATIBLE_ARGUMENTS, "The arguments do not go together.");
    OFFCHECK_STATUS(HSA_STATUS_ERROR_INVALID_AGENT, "There is no such agent.");
    OFFCHECK_STATUS(HSA_STATUS_ERROR_INVALID_ALLOCATION, "That memory cannot be had.");
    OFFCHECK_STATUS(HSA_STATUS_ERROR_INVALID_ARGUMENT, "An argument is wrong.");
    OFFCHECK_STATUS(HSA_STATUS_ERROR_INVALID_CODE_OBJECT, "The code object cannot be used.");
    OFFCHECK_STATUS(HSA_STATUS_ERROR_INVALID_CODE_OBJECT_READER, "There is no such reader.");
    OFFCHECK_STATUS(HSA_STATUS_ERROR_INVALID_EXECUTABLE, "There is no such executable.");
    OFFCHECK_STATUS(HSA_STATUS_ERROR_INVALID_EXECUTABLE_SYMBOL, "There is no such symbol.");
    OFFCHECK_STATUS(HSA_STATUS_ERROR_INVALID_ISA, "There is no such instruction set.");
    OFFCHECK_STATUS(HSA_STATUS_ERROR_INVALID_MEMORY_POOL, "There is no such pool.");
    OFFCHECK_STATUS(HSA_STATUS_ERROR_INVALID_PACKET_FORMAT, "A packet is malformed.");
    OFFCHECK_STATUS(HSA_STATUS_ERROR_INVALID_QUEUE, "There is no such queue.");
    OFFCHECK_STATUS(HSA_STATUS_ERROR_INVALID_QUEUE_CREATION, "The agent has no such queues.");
    OFFCHECK_STATUS(HSA_STATUS_ERROR_INVALID_SIGNAL, "There is no such signal.");
    OFFCHECK_STATUS(HSA_STATUS_ERROR_INVALID_SYMBOL_NAME, "No symbol has that name.");
    OFFCHECK_STATUS(HSA_STATUS_ERROR_MEMORY_APERTURE_VIOLATION, "An address is beyond all memory.");
    OFFCHECK_STATUS(HSA_STATUS_ERROR_NOT_INITIALIZED, "The runtime has not been started.");
    OFFCHECK_STATUS(HSA_STATUS_ERROR_OUT_OF_RESOURCES, "Something has run out.");
    OFFCHECK_STATUS(HSA_STATUS_ERROR_VARIABLE_UNDEFINED, "A symbol is not defined.");
  default:
    return nullptr;
  }
#undef OFFCHECK_STATUS
}

} // namespace

Lock lock_for(const char* name) {
  if (const int process = the<Library>().process; process != 0 && process != getpid())
    broken_rule(name, "the runtime was started by another process, before a fork");
  return Lock(the<Library>().mutex);
}

Lock enter(const char* name) {
  enter_call(name);
  Lock lock = lock_for(name);
  if (the<Library>().starts == 0)
    broken_rule(name, "the runtime is not initialised");
  return lock;
}

void refuse_during_exit(const char* name) {
  if (the<Library>().is_exiting)
    broken_rule(name, "the library's static destructors have run");
}

void report_memory_fault(Lock& lock, hsa_agent_t agent, std::uint64_t address,
                         std::uint32_t reasons) {
  if (std::exchange(the<Events>().has_faulted, true))
    return;
  hsa_amd_event_t event{};
  event.event_type = HSA_AMD_GPU_MEMORY_FAULT_EVENT;
  event.memory_fault = {agent, address / kPage * kPage, reasons};
  const auto handlers = the<Events>().handlers;
  lock.unlock();
  bool is_handled = false;
  for (auto [handler, data] : handlers)
    is_handled |= handler(&event, data) == HSA_STATUS_SUCCESS;
  if (!is_handled)
    broken_rule("a kernel", format("no handler took its memory fault at %#" PRIx64, address));
  lock.lock();
}

} // namespace offcheck::stand_in

using namespace offcheck::stand_in;

hsa_status_t hsa_init() {
  if (const std::optional<int> code = enter_call(__func__))
    return static_cast<hsa_status_t>(*code);
  Library& library = the<Library>();
  const Lock lock(library.mutex);
  if (library.is_exiting)
    return HSA_STATUS_ERROR_OUT_OF_RESOURCES;
  if (library.starts++ == 0) {
    library.process = getpid();
    make_agents();
    left_over = -1;
  }
  return HSA_STATUS_SUCCESS;
}

hsa_status_t hsa_shut_down() {
  return call(__func__, [](Lock& lock) {
    refuse_during_exit("hsa_shut_down");
    if (--the<Library>().starts == 0) {
      // In this order, as each uses what comes after it.
      left_over = drop_queues(lock);
      left_over += drop_executables();
      left_over += drop_signals();
      left_over += drop_memory();
      drop_agents();
      the<Library>().process = 0;
      the<Events>() = {};
    }
    return HSA_STATUS_SUCCESS;
  });
}

hsa_status_t hsa_status_string(hsa_status_t status, const char** text) {
  return call(__func__, [&](Lock&) {
    const char* found = status_text(status);
    return found ? answer(static_cast<void*>(text), found) : HSA_STATUS_ERROR_INVALID_ARGUMENT;
  });
}

hsa_status_t hsa_system_get_info(hsa_system_info_t attribute, void* value) {
  return call(__func__, [&](Lock&) {
    return attribute == HSA_SYSTEM_INFO_TIMESTAMP_FREQUENCY ? answer(value, kTicksPerSecond)
                                                            : HSA_STATUS_ERROR_INVALID_ARGUMENT;
  });
}

hsa_status_t hsa_amd_register_system_event_handler(hsa_amd_system_event_callback_t callback,
                                                   void* data) {
  return call(__func__, [&](Lock&) {
    if (!callback)
      return HSA_STATUS_ERROR_INVALID_ARGUMENT;
    the<Events>().handlers.emplace_back(callback, data);
    return HSA_STATUS_SUCCESS;
  });
}

long offcheck_stand_in_hsa_left_over() {
  const Lock lock(the<Library>().mutex);
  return left_over;
}
