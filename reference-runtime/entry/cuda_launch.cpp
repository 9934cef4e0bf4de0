// The calls to which clang lowers `kernel<<<grid, block>>>(…)` under -foffload-via-llvm.
#include "diagnostics/events.h"
#include "entry/llvm_constructs.h"
#include "entry/runtime.h"
#include "launch/target_region.h"

#include <cstring>

namespace offcheck {

namespace {

struct CallConfiguration {
  abi::Dim3 grid, block;
  std::size_t shared_memory;
  void* stream;
};

/// A stack, as an argument of one launch may make another.
thread_local std::vector<CallConfiguration> configurations;

std::array<std::uint32_t, 3> extents(abi::Dim3 size) {
  return {size.x, size.y, size.z};
}

} // namespace

OFFCHECK_EXPORT unsigned __llvmPushCallConfiguration(abi::Dim3 grid, abi::Dim3 block,
                                                     std::size_t shared_memory, void* stream) {
  guard(nullptr, [&] { configurations.push_back({grid, block, shared_memory, stream}); });
  return 0;
}

OFFCHECK_EXPORT unsigned __llvmPopCallConfiguration(abi::Dim3* grid, abi::Dim3* block,
                                                    std::size_t* shared_memory, void** stream) {
  if (configurations.empty())
    terminate_program("", "a CUDA kernel was called without <<<grid, block>>>");
  const CallConfiguration top = configurations.back();
  configurations.pop_back();
  *grid = top.grid;
  *block = top.block;
  *shared_memory = top.shared_memory;
  *stream = top.stream;
  return 0;
}

// The launch has ended when this returns, which is a valid order for every stream.
OFFCHECK_EXPORT unsigned llvmLaunchKernel(const void* function, abi::Dim3 grid, abi::Dim3 block,
                                          const abi::PackedArguments* arguments,
                                          std::size_t shared_memory, void*) {
  guard(nullptr, [&] {
    // There is no host version to fall back to, and the compiler ignores the status.
    DeviceContext* context = Runtime::get().find_for_construct(abi::kDefaultDevice, nullptr);
    const RegionKernel* kernel = context ? context->find_kernel(address_of(function)) : nullptr;
    if (!kernel)
      fail("the default device cannot run this CUDA kernel");
    std::vector<Address> words((arguments->size + sizeof(Address) - 1) / sizeof(Address));
    if (!words.empty())
      std::memcpy(words.data(), arguments->data, arguments->size);
    observed(
        [&] { return ConstructEvent{ConstructKind::Target, context->device(), nullptr, false}; },
        [&] {
          run_kernel(*context, *kernel,
                     {.grid = {extents(grid), extents(block), 0,
                               static_cast<std::uint32_t>(shared_memory)},
                      .words = words,
                      .packed = true});
        });
  });
  return kLaunched;
}

} // namespace offcheck
