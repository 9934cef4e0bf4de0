#include "devices/hsa/executable.h"

#include "devices/hsa/session.h"
#include "diagnostics/error.h"

namespace offcheck::hsa {
namespace {

template <typename Value>
Value symbol_info(hsa_executable_symbol_t symbol, hsa_executable_symbol_info_t attribute) {
  Value value{};
  api().hsa_executable_symbol_get_info.check(symbol, attribute, &value);
  return value;
}

} // namespace

Executable::Executable(const Gpu& gpu, std::span<const std::byte> bytes) : agent_(gpu.agent) {
  check_usable();
  try {
    hsa_code_object_reader_t reader{};
    api().hsa_code_object_reader_create_from_memory.check(bytes.data(), bytes.size(), &reader);
    reader_ = reader;
    hsa_executable_t executable{};
    api().hsa_executable_create_alt.check(gpu.profile, HSA_DEFAULT_FLOAT_ROUNDING_MODE_NEAR, "",
                                          &executable);
    executable_ = executable;
    api().hsa_executable_load_agent_code_object.check(executable, agent_, reader, "", nullptr);
    api().hsa_executable_freeze.check(executable, "");
  } catch (const Error&) {
    unload();
    throw;
  }
}

void Executable::unload() noexcept {
  if (!may_tidy_up())
    return;
  // A reader has to outlive the executables that were loaded from it.
  if (executable_.handle != 0 && api().hsa_executable_destroy(executable_) != HSA_STATUS_SUCCESS)
    return;
  if (reader_.handle != 0)
    api().hsa_code_object_reader_destroy(reader_);
}

std::optional<hsa_executable_symbol_t> Executable::find(const std::string& name,
                                                        hsa_symbol_kind_t kind) const {
  check_usable();
  hsa_executable_symbol_t symbol{};
  if (!api().hsa_executable_get_symbol_by_name.check_unless(
          HSA_STATUS_ERROR_INVALID_SYMBOL_NAME, executable_, name.c_str(), &agent_, &symbol) ||
      symbol_info<hsa_symbol_kind_t>(symbol, HSA_EXECUTABLE_SYMBOL_INFO_TYPE) != kind)
    return std::nullopt;
  return symbol;
}

std::optional<Global> Executable::find_variable(const std::string& name) const {
  const std::optional<hsa_executable_symbol_t> symbol = find(name, HSA_SYMBOL_KIND_VARIABLE);
  if (!symbol)
    return std::nullopt;
  return Global{symbol_info<std::uint64_t>(*symbol, HSA_EXECUTABLE_SYMBOL_INFO_VARIABLE_ADDRESS),
                symbol_info<std::uint32_t>(*symbol, HSA_EXECUTABLE_SYMBOL_INFO_VARIABLE_SIZE)};
}

KernelCode Executable::kernel(const std::string& name) const {
  const std::optional<hsa_executable_symbol_t> symbol = find(name, HSA_SYMBOL_KIND_KERNEL);
  if (!symbol)
    fail("the code object has no kernel descriptor '%s', which its metadata names", name.c_str());
  return {
      symbol_info<std::uint64_t>(*symbol, HSA_EXECUTABLE_SYMBOL_INFO_KERNEL_OBJECT),
      symbol_info<std::uint32_t>(*symbol, HSA_EXECUTABLE_SYMBOL_INFO_KERNEL_GROUP_SEGMENT_SIZE),
      symbol_info<std::uint32_t>(*symbol, HSA_EXECUTABLE_SYMBOL_INFO_KERNEL_PRIVATE_SEGMENT_SIZE)};
}

} // namespace offcheck::hsa
