#include "stand_ins/hsa/executables.h"

#include "stand_ins/hsa/memory.h"

#include <map>

namespace offcheck::stand_in {
namespace {

struct Executables {
  std::map<std::uint64_t, std::span<const std::byte>> readers;
  std::map<std::uint64_t, Executable> all;
  /// A kernel's handle is also its kernel object.
  std::map<std::uint64_t, Symbol> symbols;
};

/// Gives the twin, for the caller to drop when it suits.
std::unique_ptr<Image> unload(std::uint64_t handle) {
  std::erase_if(the<Executables>().symbols, [&](const auto& entry) {
    const Symbol& symbol = entry.second;
    if (symbol.executable != handle)
      return false;
    if (symbol.kernel && symbol.kernel->running != 0)
      broken_rule("hsa_executable_destroy", "one of its kernels is running");
    if (!symbol.kernel)
      remove_variable(symbol.variable.address);
    return true;
  });
  Executable executable = std::move(the<Executables>().all.extract(handle).mapped());
  for (Address address : executable.allocations)
    executable.gpu->device->release(address, MemoryKind::Device);
  return std::move(executable.twin);
}

} // namespace

LoadedKernel* find_kernel_object(std::uint64_t object) {
  const Symbol* symbol = find_in(the<Executables>().symbols, object);
  return symbol && the<Executables>().all.at(symbol->executable).is_frozen ? symbol->kernel.get()
                                                                           : nullptr;
}

long drop_executables() {
  Executables& state = the<Executables>();
  const std::size_t count = state.all.size() + std::exchange(state.readers, {}).size();
  while (!state.all.empty())
    unload(state.all.begin()->first);
  return static_cast<long>(count);
}

} // namespace offcheck::stand_in

using namespace offcheck;
using namespace offcheck::stand_in;

hsa_status_t hsa_code_object_reader_create_from_memory(const void* bytes, size_t size,
                                                       hsa_code_object_reader_t* reader) {
  return call(__func__, [&](Lock&) {
    if (!bytes || size == 0 || !reader)
      return HSA_STATUS_ERROR_INVALID_ARGUMENT;
    reader->handle = new_handle();
    the<Executables>().readers[reader->handle] = {static_cast<const std::byte*>(bytes), size};
    return HSA_STATUS_SUCCESS;
  });
}

hsa_status_t hsa_code_object_reader_destroy(hsa_code_object_reader_t reader) {
  return call(__func__, [&](Lock&) {
    refuse_during_exit("hsa_code_object_reader_destroy");
    if (the<Executables>().readers.erase(reader.handle) == 0)
      return HSA_STATUS_ERROR_INVALID_CODE_OBJECT_READER;
    for (const auto& [handle, executable] : the<Executables>().all)
      if (executable.reader == reader.handle)
        broken_rule("hsa_code_object_reader_destroy",
                    "an executable was loaded from it, and lives");
    return HSA_STATUS_SUCCESS;
  });
}

hsa_status_t hsa_executable_create_alt(hsa_profile_t profile,
                                       hsa_default_float_rounding_mode_t rounding, const char*,
                                       hsa_executable_t* executable) {
  return call(__func__, [&](Lock&) {
    if (!executable || rounding == HSA_DEFAULT_FLOAT_ROUNDING_MODE_DEFAULT)
      return HSA_STATUS_ERROR_INVALID_ARGUMENT;
    executable->handle = new_handle();
    the<Executables>().all.emplace(executable->handle, Executable{profile});
    return HSA_STATUS_SUCCESS;
  });
}

hsa_status_t hsa_executable_load_agent_code_object(hsa_executable_t handle, hsa_agent_t agent,
                                                   hsa_code_object_reader_t reader, const char*,
                                                   hsa_loaded_code_object_t* loaded) {
  return call(__func__, [&](Lock& lock) {
    Executable* executable = find_in(the<Executables>().all, handle.handle);
    const auto* bytes = find_in(the<Executables>().readers, reader.handle);
    Agent* gpu = find_agent(agent);
    if (!executable)
      return HSA_STATUS_ERROR_INVALID_EXECUTABLE;
    if (executable->is_frozen)
      return HSA_STATUS_ERROR_FROZEN_EXECUTABLE;
    if (!gpu)
      return HSA_STATUS_ERROR_INVALID_AGENT;
    if (!bytes)
      return HSA_STATUS_ERROR_INVALID_CODE_OBJECT_READER;
    if (executable->gpu)
      broken_rule("hsa_executable_load_agent_code_object", "the stand-in takes one in each");
    executable->reader = reader.handle;
    if (loaded)
      loaded->handle = new_handle();
    try {
      return load_code_object(lock, *executable, *gpu, *bytes, [&](Symbol symbol) {
        symbol.executable = handle.handle;
        the<Executables>().symbols.emplace(new_handle(), std::move(symbol));
      });
    } catch (const std::exception&) {
      return HSA_STATUS_ERROR_INVALID_CODE_OBJECT;
    }
  });
}

hsa_status_t hsa_executable_freeze(hsa_executable_t handle, const char*) {
  return call(__func__, [&](Lock&) {
    Executable* executable = find_in(the<Executables>().all, handle.handle);
    if (!executable)
      return HSA_STATUS_ERROR_INVALID_EXECUTABLE;
    if (executable->has_undefined_symbols)
      return HSA_STATUS_ERROR_VARIABLE_UNDEFINED;
    return std::exchange(executable->is_frozen, true) ? HSA_STATUS_ERROR_FROZEN_EXECUTABLE
                                                      : HSA_STATUS_SUCCESS;
  });
}

hsa_status_t hsa_executable_destroy(hsa_executable_t handle) {
  return call(__func__, [&](Lock& lock) {
    refuse_during_exit("hsa_executable_destroy");
    if (!the<Executables>().all.contains(handle.handle))
      return HSA_STATUS_ERROR_INVALID_EXECUTABLE;
    const std::unique_ptr<Image> twin = unload(handle.handle);
    lock.unlock();
    return HSA_STATUS_SUCCESS;
  });
}

hsa_status_t hsa_executable_get_symbol_by_name(hsa_executable_t handle, const char* name,
                                               const hsa_agent_t* agent,
                                               hsa_executable_symbol_t* found) {
  return call(__func__, [&](Lock&) {
    const Executable* executable = find_in(the<Executables>().all, handle.handle);
    if (!name || !found)
      return HSA_STATUS_ERROR_INVALID_ARGUMENT;
    if (!executable)
      return HSA_STATUS_ERROR_INVALID_EXECUTABLE;
    // All symbols of a code object belong to its agent.
    if (agent && find_agent(*agent) == executable->gpu)
      for (const auto& [key, symbol] : the<Executables>().symbols)
        if (symbol.executable == handle.handle && symbol.name == name)
          return answer(found, key);
    return HSA_STATUS_ERROR_INVALID_SYMBOL_NAME;
  });
}

hsa_status_t hsa_executable_symbol_get_info(hsa_executable_symbol_t handle,
                                            hsa_executable_symbol_info_t attribute, void* value) {
  return call(__func__, [&](Lock&) {
    const Symbol* symbol = find_in(the<Executables>().symbols, handle.handle);
    if (!symbol)
      return HSA_STATUS_ERROR_INVALID_EXECUTABLE_SYMBOL;
    const bool is_frozen = the<Executables>().all.at(symbol->executable).is_frozen;
    const LoadedKernel* kernel = symbol->kernel.get();
    if (attribute == HSA_EXECUTABLE_SYMBOL_INFO_TYPE)
      return answer(value, kernel ? HSA_SYMBOL_KIND_KERNEL : HSA_SYMBOL_KIND_VARIABLE);
    if (!kernel && attribute == HSA_EXECUTABLE_SYMBOL_INFO_VARIABLE_ADDRESS)
      return answer<std::uint64_t>(value, is_frozen ? symbol->variable.address : 0);
    if (!kernel && attribute == HSA_EXECUTABLE_SYMBOL_INFO_VARIABLE_SIZE)
      return answer(value, static_cast<std::uint32_t>(symbol->variable.size));
    if (kernel && attribute == HSA_EXECUTABLE_SYMBOL_INFO_KERNEL_OBJECT)
      return answer<std::uint64_t>(value, is_frozen ? handle.handle : 0);
    if (kernel && attribute == HSA_EXECUTABLE_SYMBOL_INFO_KERNEL_GROUP_SEGMENT_SIZE)
      return answer(value, kernel->group_segment_size);
    if (kernel && attribute == HSA_EXECUTABLE_SYMBOL_INFO_KERNEL_PRIVATE_SEGMENT_SIZE)
      return answer(value, kernel->private_segment_size);
    return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  });
}
