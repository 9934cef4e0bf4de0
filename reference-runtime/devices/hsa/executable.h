// A code object, loaded on one GPU.
#pragma once

#include "devices/device.h"
#include "devices/hsa/topology.h"

namespace offcheck::hsa {

/// From a kernel's descriptor.
struct KernelCode {
  std::uint64_t object;
  std::uint32_t group_segment_size;
  std::uint32_t private_segment_size;
};

class Executable {
public:
  /// `bytes` must outlive it.
  Executable(const Gpu& gpu, std::span<const std::byte> bytes);
  ~Executable() { unload(); }
  Executable(const Executable&) = delete;
  Executable& operator=(const Executable&) = delete;

  std::optional<Global> find_variable(const std::string& name) const;
  /// Throws Error if there is none.
  KernelCode kernel(const std::string& name) const;

private:
  void unload() noexcept;
  std::optional<hsa_executable_symbol_t> find(const std::string& name,
                                              hsa_symbol_kind_t kind) const;

  hsa_agent_t agent_;
  hsa_code_object_reader_t reader_{};
  hsa_executable_t executable_{};
};

} // namespace offcheck::hsa
