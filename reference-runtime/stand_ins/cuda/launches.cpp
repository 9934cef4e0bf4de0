// Kernels' limits, and running them.
#include "devices/device_fault.h"
#include "stand_ins/cuda/state.h"

#include <algorithm>
#include <cstring>

namespace offcheck::stand_in {
namespace {

constexpr unsigned kWarp = 32;

/// Each quarter of a multiprocessor hands its registers to warps, 256 at a time.
unsigned threads_for_registers(const CubinKernel& kernel) {
  constexpr unsigned kQuarters = 4, kUnit = 256;
  const unsigned for_warp = (std::max(kernel.registers, 1U) * kWarp + kUnit - 1) / kUnit * kUnit;
  return gpu_attribute(CU_DEVICE_ATTRIBUTE_MAX_REGISTERS_PER_BLOCK) / kQuarters / for_warp *
         kQuarters * kWarp;
}

unsigned thread_bound(const CubinKernel& kernel) {
  const unsigned most = gpu_attribute(CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_BLOCK);
  return kernel.launch_bound ? std::min(kernel.launch_bound, most) : most;
}

void check_grid(const Function& function, const KernelRun& run) {
  constexpr unsigned kMostAcross = 65535;
  const auto within = [](std::uint64_t value, std::uint64_t most) {
    require(value >= 1 && value <= most, CUDA_ERROR_INVALID_VALUE);
  };
  within(run.blocks[0], INT32_MAX);
  within(run.blocks[1], kMostAcross);
  within(run.blocks[2], kMostAcross);
  within(run.threads[2], gpu_attribute(CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_Z));
  within(std::uint64_t{run.threads[0]} * run.threads[1], thread_bound(*function.layout));
  const unsigned threads = run.threads[0] * run.threads[1] * run.threads[2];
  within(threads, thread_bound(*function.layout));
  require(threads <= threads_for_registers(*function.layout), CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES);
  require(run.dynamic_memory <= static_cast<unsigned>(function.most_dynamic_memory),
          CUDA_ERROR_INVALID_VALUE);
}

/// LLVM's kernel would call each function in the list, which the twin does without one.
void check_function_list(const Module& module, const std::string& array,
                         const std::vector<std::string_view>& variables) {
  const auto value_of = [&](std::string_view name) {
    Address value = 0;
    std::memcpy(&value, pointer_to(module.globals.find(name)->second.address), sizeof value);
    return value;
  };
  const Address start = value_of(array + "_start"), end = value_of(array + "_end");
  std::vector<Address> expected(variables.size());
  std::ranges::transform(variables, expected.begin(), value_of);
  if (end - start != expected.size() * sizeof(Address) ||
      std::memcmp(pointer_to(start), expected.data(), end - start) != 0)
    broken_rule("cuLaunchKernel", array + " does not list its functions in order of priority");
}

CUresult run_twin(const Module& module, const Function& function, const KernelRun& run) try {
  std::vector<Address> words((run.parameters.size() + sizeof(Address) - 1) / sizeof(Address));
  std::ranges::copy(run.parameters, std::as_writable_bytes(std::span(words)).begin());
  if (run.name == "nvptx$device$init")
    module.twin->run_constructors();
  else if (run.name == "nvptx$device$fini")
    module.twin->run_destructors();
  else if (function.twin)
    function.twin->run({{run.blocks, run.threads, 0, run.dynamic_memory}, words, true});
  else
    broken_rule("cuLaunchKernel", "the twin has no kernel " + run.name);
  return CUDA_SUCCESS;
} catch (const DeviceFault& fault) {
  // The real driver gives a code and nothing more.
  if (setting("OFFCHECK_STAND_IN_VERBOSE", 0))
    std::fprintf(stderr, "stand-in driver: %s: %s\n", run.name.c_str(), fault.what());
  return fault.kind == DeviceFault::Kind::Memory ? CUDA_ERROR_ILLEGAL_ADDRESS
         : fault.kind == DeviceFault::Kind::Trap ? CUDA_ERROR_LAUNCH_FAILED
                                                 : CUDA_ERROR_LAUNCH_TIMEOUT;
}

CUresult run_kernel(const Module& module, const Function& function, const KernelRun& run,
                    const KernelBody& body) {
  if (run.name == "nvptx$device$init")
    check_function_list(module, "__init_array", module.cubin.constructors);
  else if (run.name == "nvptx$device$fini")
    check_function_list(module, "__fini_array", module.cubin.destructors);
  if (!module.twin && !body)
    broken_rule("cuLaunchKernel", "the cubin has no twin to run; build it through ci/stand-in");
  return module.twin ? run_twin(module, function, run) : body(run);
}

} // namespace
} // namespace offcheck::stand_in

using namespace offcheck;
using namespace offcheck::stand_in;

CUresult cuFuncGetAttribute(int* value, CUfunction_attribute attribute, CUfunction handle) {
  return enter("cuFuncGetAttribute", [&](Call& call) {
    const Function& function = *call.find(call.state.functions, handle);
    const CubinKernel& kernel = *function.layout;
    if (attribute == CU_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK)
      *value = static_cast<int>(std::min(thread_bound(kernel), threads_for_registers(kernel)));
    else if (attribute == CU_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES)
      *value = static_cast<int>(kernel.shared_size);
    else if (attribute == CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES)
      *value = function.most_dynamic_memory;
    else
      broken_rule(call.name, "attribute " + std::to_string(attribute) + " is not imitated");
  });
}

CUresult cuFuncSetAttribute(CUfunction handle, CUfunction_attribute attribute, int value) {
  return enter("cuFuncSetAttribute", [&](Call& call) {
    Function& function = *call.find(call.state.functions, handle);
    require(attribute == CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES && value >= 0 &&
                std::int64_t{value} + function.layout->shared_size <=
                    gpu_attribute(CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK_OPTIN),
            CUDA_ERROR_INVALID_VALUE);
    function.most_dynamic_memory = value;
  });
}

CUresult cuOccupancyMaxActiveBlocksPerMultiprocessor(int* blocks, CUfunction handle, int threads,
                                                     std::size_t dynamic_memory) {
  return enter("cuOccupancyMaxActiveBlocksPerMultiprocessor", [&](Call& call) {
    constexpr std::size_t kMostBlocks = 32;
    const CubinKernel& kernel = *call.find(call.state.functions, handle)->layout;
    require(threads > 0, CUDA_ERROR_INVALID_VALUE);
    const std::size_t resident =
        std::min<std::size_t>(gpu_attribute(CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_MULTIPROCESSOR),
                              threads_for_registers(kernel));
    *blocks = static_cast<int>(
        std::min({kMostBlocks, resident / threads,
                  gpu_attribute(CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK_OPTIN) /
                      std::max<std::size_t>(kernel.shared_size + dynamic_memory, 1)}));
  });
}

CUresult cuLaunchKernel(CUfunction handle, unsigned blocks_x, unsigned blocks_y, unsigned blocks_z,
                        unsigned threads_x, unsigned threads_y, unsigned threads_z,
                        unsigned dynamic_memory, CUstream stream_handle, void** arguments,
                        void** extra) {
  return enter("cuLaunchKernel", [&](Call& call) {
    const std::shared_ptr<Function>& function = call.find(call.state.functions, handle);
    Stream& stream = *find_stream(call, stream_handle);
    require(!(arguments && extra), CUDA_ERROR_INVALID_VALUE);
    if (extra)
      broken_rule(call.name, "arguments in a buffer are not imitated");
    KernelRun run{function->name,
                  {blocks_x, blocks_y, blocks_z},
                  {threads_x, threads_y, threads_z},
                  dynamic_memory,
                  {}};
    check_grid(*function, run);
    for (std::size_t index = 0; const auto [offset, size] : function->layout->parameters) {
      require(arguments && arguments[index], CUDA_ERROR_INVALID_VALUE);
      run.parameters.resize(offset + size);
      std::memcpy(&run.parameters[offset], arguments[index++], size);
    }
    const std::shared_ptr<Module> module = function->module.lock();
    add_work(stream,
             {[&module = *module, &function = *function, run = std::move(run),
               body = call.state.kernel_body] { return run_kernel(module, function, run, body); },
              {module}});
  });
}
