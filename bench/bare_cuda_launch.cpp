// What launch/near_empty would cost with no runtime at all: the same kernel, started and waited for
// by NVIDIA's driver. It declares what it uses, so that it builds without the CUDA toolkit.
#include <benchmark/benchmark.h>
#include <cstdint>
#include <dlfcn.h>
#include <stdexcept>
#include <string>

namespace offcheck::bench {
namespace {

constexpr char kKernel[] = R"(
.version 6.3
.target sm_70
.address_size 64
.visible .entry increment(.param .u64 counter) {
  .reg .u64 %address, %value;
  ld.param.u64 %address, [counter];
  ld.global.u64 %value, [%address];
  add.u64 %value, %value, 1;
  st.global.u64 [%address], %value;
  ret;
}
)";

using Handle = void*;

template <typename... Parameters>
class Call {
public:
  Call(void* driver, const char* name)
      : name_(name), function_(reinterpret_cast<int (*)(Parameters...)>(dlsym(driver, name))) {
    if (!function_)
      throw std::runtime_error(std::string("the NVIDIA driver has no ") + name);
  }

  void operator()(Parameters... arguments) const {
    if (const int code = function_(arguments...))
      throw std::runtime_error(name_ + (" failed with CUDA error " + std::to_string(code)));
  }

private:
  const char* name_;
  int (*function_)(Parameters...);
};

template <typename... Arguments>
void call(void* driver, const char* name, Arguments... arguments) {
  Call<Arguments...>(driver, name)(arguments...);
}

void time_launches(benchmark::State& state, void* driver) {
  int device = 0;
  Handle context = nullptr, module = nullptr, kernel = nullptr, stream = nullptr, counter = nullptr;
  std::int64_t count = 0;
  constexpr unsigned kNonBlocking = 1;
  call(driver, "cuInit", 0U);
  call(driver, "cuDeviceGet", &device, 0);
  call(driver, "cuDevicePrimaryCtxRetain", &context, device);
  call(driver, "cuCtxPushCurrent_v2", context);
  call(driver, "cuModuleLoadData", &module, kKernel);
  call(driver, "cuModuleGetFunction", &kernel, module, "increment");
  call(driver, "cuStreamCreate", &stream, kNonBlocking);
  call(driver, "cuMemAlloc_v2", &counter, sizeof count);
  call(driver, "cuMemcpyHtoDAsync_v2", counter, &count, sizeof count, stream);

  const Call<Handle, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned, Handle,
             void**, void**>
      launch(driver, "cuLaunchKernel");
  const Call<Handle> wait(driver, "cuStreamSynchronize");
  wait(stream);
  void* argument = &counter;
  for (auto _ : state) {
    launch(kernel, 1, 1, 1, 1, 1, 1, 0, stream, &argument, nullptr);
    wait(stream);
  }

  call(driver, "cuMemcpyDtoHAsync_v2", &count, counter, sizeof count, stream);
  wait(stream);
  if (count != state.iterations())
    state.SkipWithError("not every kernel ran");
  call(driver, "cuMemFree_v2", counter);
  call(driver, "cuStreamDestroy_v2", stream);
  call(driver, "cuModuleUnload", module);
  // It stays retained, or each repetition would make the context anew.
  call(driver, "cuCtxPopCurrent_v2", &context);
}

void bare_launch(benchmark::State& state) {
  void* driver = dlopen("libcuda.so.1", RTLD_NOW | RTLD_NODELETE);
  if (!driver)
    return state.SkipWithError("skipped: the NVIDIA driver is missing");
  if (dlsym(driver, "offcheck_stand_in"))
    return state.SkipWithError("skipped: the driver is a stand-in, which cannot compile a kernel");
  try {
    time_launches(state, driver);
  } catch (const std::runtime_error& error) {
    state.SkipWithError(error.what());
  }
}
BENCHMARK(bare_launch)->Name("launch/bare_cuda");

} // namespace
} // namespace offcheck::bench
