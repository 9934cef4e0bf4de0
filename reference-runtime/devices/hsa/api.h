// The functions of ROCm's HSA runtime that the device calls, from a library opened at run time.
#pragma once

#include <hsa.h>
#include <hsa_ext_amd.h>
#include <string>

#define OFFCHECK_HSA_FUNCTIONS(X)                                                                  \
  X(hsa_agent_get_info)                                                                            \
  X(hsa_agent_iterate_isas)                                                                        \
  X(hsa_amd_agent_iterate_memory_pools)                                                            \
  X(hsa_amd_agent_memory_pool_get_info)                                                            \
  X(hsa_amd_agents_allow_access)                                                                   \
  X(hsa_amd_memory_async_copy)                                                                     \
  X(hsa_amd_memory_fill)                                                                           \
  X(hsa_amd_memory_lock)                                                                           \
  X(hsa_amd_memory_pool_allocate)                                                                  \
  X(hsa_amd_memory_pool_free)                                                                      \
  X(hsa_amd_memory_pool_get_info)                                                                  \
  X(hsa_amd_memory_unlock)                                                                         \
  X(hsa_amd_register_system_event_handler)                                                         \
  X(hsa_code_object_reader_create_from_memory)                                                     \
  X(hsa_code_object_reader_destroy)                                                                \
  X(hsa_executable_create_alt)                                                                     \
  X(hsa_executable_destroy)                                                                        \
  X(hsa_executable_freeze)                                                                         \
  X(hsa_executable_get_symbol_by_name)                                                             \
  X(hsa_executable_load_agent_code_object)                                                         \
  X(hsa_executable_symbol_get_info)                                                                \
  X(hsa_init)                                                                                      \
  X(hsa_isa_get_info_alt)                                                                          \
  X(hsa_iterate_agents)                                                                            \
  X(hsa_queue_add_write_index_relaxed)                                                             \
  X(hsa_queue_create)                                                                              \
  X(hsa_queue_destroy)                                                                             \
  X(hsa_queue_load_read_index_scacquire)                                                           \
  X(hsa_shut_down)                                                                                 \
  X(hsa_signal_create)                                                                             \
  X(hsa_signal_destroy)                                                                            \
  X(hsa_signal_silent_store_relaxed)                                                               \
  X(hsa_signal_store_screlease)                                                                    \
  X(hsa_signal_wait_scacquire)                                                                     \
  X(hsa_status_string)                                                                             \
  X(hsa_system_get_info)

namespace offcheck::hsa {

/// Its name and the runtime's text for it, as in "HSA_STATUS_ERROR_INVALID_AGENT: The agent …".
std::string describe_status(hsa_status_t status);

[[noreturn]] void fail_call(const char* function, hsa_status_t status);

template <typename Signature>
struct Function;

template <typename Result, typename... Parameters>
struct Function<Result(Parameters...)> {
  const char* name;
  Result (*address)(Parameters...) = nullptr;

  Result operator()(Parameters... arguments) const { return address(arguments...); }

  /// Throws Error unless the call succeeds.
  void check(Parameters... arguments) const {
    if (const hsa_status_t status = address(arguments...); status != HSA_STATUS_SUCCESS)
      fail_call(name, status);
  }

  /// The same, but false if the call fails with `excused`.
  bool check_unless(hsa_status_t excused, Parameters... arguments) const {
    const hsa_status_t status = address(arguments...);
    if (status != HSA_STATUS_SUCCESS && status != excused)
      fail_call(name, status);
    return status == HSA_STATUS_SUCCESS;
  }
};

struct Api {
#define OFFCHECK_HSA_MEMBER(function) Function<decltype(::function)> function{#function};
  OFFCHECK_HSA_FUNCTIONS(OFFCHECK_HSA_MEMBER)
#undef OFFCHECK_HSA_MEMBER
  bool is_stand_in = false;
};

/// The first call opens the library. Throws Error if it is missing or too old.
const Api& api();

/// Whether the process is exiting, and has come to the library's own static destructors. The
/// program's destructor functions run later still.
bool library_is_exiting();

} // namespace offcheck::hsa
