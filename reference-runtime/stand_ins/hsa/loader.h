// Loads a code object. Names, sizes and descriptors are its own; variables and code are its twin's.
#pragma once

#include "devices/hsa/code_object.h"
#include "stand_ins/hsa/agents.h"

#include <absl/functional/function_ref.h>

namespace offcheck::stand_in {

struct LoadedKernel {
  hsa::KernelMetadata metadata;
  // From its descriptor.
  std::uint32_t group_segment_size = 0, private_segment_size = 0, kernarg_size = 0;

  Agent* gpu = nullptr;
  Image* twin = nullptr;        ///< Null if the code object has none.
  std::unique_ptr<Kernel> code; ///< Also null for one that runs constructors or destructors.
  int running = 0;
};

struct Symbol {
  std::string name;
  std::uint64_t executable = 0;
  Global variable{};
  std::unique_ptr<LoadedKernel> kernel{};
};

/// It takes one code object, for one GPU.
struct Executable {
  hsa_profile_t profile;
  bool is_frozen = false;
  bool has_undefined_symbols = false;
  Agent* gpu = nullptr;
  std::uint64_t reader = 0;
  std::unique_ptr<Image> twin{};
  std::vector<Address> allocations{}; ///< For the variables, if there is no twin.
};

/// Throws if the code object is malformed.
hsa_status_t load_code_object(Lock& lock, Executable& executable, Agent& gpu,
                              std::span<const std::byte> bytes,
                              absl::FunctionRef<void(Symbol)> add_symbol);

} // namespace offcheck::stand_in
