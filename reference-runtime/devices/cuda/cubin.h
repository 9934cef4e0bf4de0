// What the runtime reads from NVIDIA's device images. It needs nothing from the CUDA toolkit.
#pragma once

#include "devices/elf_file.h"

#include <optional>
#include <unordered_map>

namespace offcheck {

struct CudaArchitecture {
  int major = 0;
  int minor = 0;
  /// Of code: it uses features that later GPUs of the same generation lack, as sm_90a does.
  bool is_specific = false;

  /// As in "sm_90" and "sm_90a".
  std::string name() const;
  /// 0 if a GPU of this architecture cannot run the code; otherwise more is better.
  int rank(const CudaArchitecture& code) const;
};

/// Nothing unless it is a cubin whose ELF ABI version is known.
std::optional<CudaArchitecture> cubin_architecture(const ElfFile& file);

struct CubinKernel {
  struct Parameter {
    std::uint32_t offset;
    std::uint32_t size;
  };

  std::vector<Parameter> parameters;
  std::uint32_t launch_bound = 0; ///< Threads in a block; 0 if it has no bound.
  std::uint32_t registers = 0;
  std::uint32_t shared_size = 0;
  /// Bytes for each thread. If it may recurse, its own frame and the image's largest others.
  std::uint32_t stack_size = 0;
  bool may_recurse = false;
};

/// It holds views of the image's bytes. Throws Error if they are damaged.
struct Cubin {
  explicit Cubin(const ElfFile& file);

  std::unordered_map<std::string_view, CubinKernel> kernels;
  /// Variables that hold the address of a constructor or destructor, by ascending priority.
  std::vector<std::string_view> constructors, destructors;
  /// That built it, as in 13000 for CUDA 13.0; 0 if it does not say.
  int toolkit_version = 0;
};

} // namespace offcheck
