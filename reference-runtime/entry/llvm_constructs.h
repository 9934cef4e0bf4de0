// The four calls to which clang and flang lower device constructs.
#pragma once

#include "abi/llvm_host.h"
#include "entry/guard.h"

namespace offcheck {

/// What a launch returns. For the second, the program runs the region on the host.
inline constexpr int kLaunched = 0;
inline constexpr int kNotLaunched = ~0;

struct Call {
  const abi::Ident* location;
  std::int64_t device;
  bool nowait;
};

// These are the runtime's own names for them. A call to an exported name could reach a tool that
// wraps it, which would then see one construct twice.
void enter_data(const Call& call, std::int32_t count, const abi::MapArrays& maps);
void exit_data(const Call& call, std::int32_t count, const abi::MapArrays& maps);
void update_data(const Call& call, std::int32_t count, const abi::MapArrays& maps);
int launch_region(const abi::Ident* location, std::int64_t device, const void* region,
                  const abi::KernelArguments& arguments);

} // namespace offcheck
