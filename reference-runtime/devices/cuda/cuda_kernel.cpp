#include "devices/cuda/cuda_kernel.h"

#include <absl/container/inlined_vector.h>

namespace offcheck::cuda {
namespace {

constexpr std::uint32_t kDefaultWarps = 4;

class CudaKernel final : public Kernel {
public:
  CudaKernel(const KernelHome& home, std::string name, const CubinKernel& layout,
             const std::optional<abi::KernelEnvironment>& environment)
      : home_(home), name_(std::move(name)), parameters_(layout.parameters) {
    Context& context = home.context;
    const Api& api = context.api();
    const Properties& gpu = context.properties();
    const Context::Scope scope(context);
    context.check(api.find_function(&function_, home.module, name_.c_str()));
    context.reserve_stack(layout, home.settings);

    const auto attribute = [&](CUfunction_attribute which) -> std::uint32_t {
      int value = 0;
      context.check(api.function_attribute(&value, which, function_));
      return value;
    };
    usual_dynamic_ = attribute(CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES);
    most_dynamic_ = gpu.shared_memory - attribute(CU_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES);
    traits_.warp_size = gpu.warp_size;
    // This counts its registers as well as its launch bound.
    traits_.max_threads = attribute(CU_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK);
    if (environment)
      traits_.apply(*environment);

    const std::uint32_t threads = kDefaultWarps * gpu.warp_size;
    int blocks = 0;
    context.check(api.resident_blocks(&blocks, function_,
                                      static_cast<int>(std::min(threads, traits_.max_threads)), 0));
    traits_.defaults =
        grid_defaults(home.settings, gpu.multiprocessors * std::max(blocks, 1), threads);
  }

  const GpuKernelTraits* gpu_traits() const override { return &traits_; }

  void run(const Launch& launch) const override {
    Arguments arguments = point_to_arguments(launch);
    const GridRequest& grid = launch.grid;
    Context& context = home_.context;
    if (const std::uint32_t most = context.properties().block_depth; grid.threads[2] > most)
      fail("a block cannot have %u threads along z; the most is %u", grid.threads[2], most);
    if (grid.dynamic_memory > usual_dynamic_)
      opt_in(grid.dynamic_memory);
    home_.services.around_kernel([&] {
      Stream stream(home_.streams);
      const bool was_sound = context.is_usable();
      const Status status = context.api().launch(
          function_, grid.teams[0], grid.teams[1], grid.teams[2], grid.threads[0], grid.threads[1],
          grid.threads[2], grid.dynamic_memory, stream.use(),
          arguments.empty() ? nullptr : arguments.data(), nullptr);
      if (!was_sound)
        context.check(status);
      context.check_kernel(status.ok() ? stream.wait() : status);
    });
  }

private:
  using Arguments = absl::InlinedVector<void*, 32>;

  // The driver is not told how many there are, and reads through as many as the kernel has.
  Arguments point_to_arguments(const Launch& launch) const {
    auto* bytes = const_cast<std::byte*>(std::as_bytes(launch.words).data());
    bool fits = launch.packed || launch.words.size() == parameters_.size();
    Arguments arguments(parameters_.size());
    for (std::size_t index = 0; fits && index < parameters_.size(); ++index) {
      const auto [offset, size] = parameters_[index];
      fits = launch.packed ? offset + size <= launch.words.size_bytes() : size <= sizeof(Address);
      arguments[index] =
          fits ? bytes + (launch.packed ? offset : index * sizeof(Address)) : nullptr;
    }
    if (!fits)
      fail("kernel %s has %zu parameters, and the host passes it other arguments", name_.c_str(),
           parameters_.size());
    return arguments;
  }

  // It asks for all that there is, so that launches on other threads need no lock.
  void opt_in(std::uint32_t dynamic_memory) const {
    if (dynamic_memory > most_dynamic_)
      fail("kernel %s cannot have %u bytes of dynamic shared memory; the most is %u", name_.c_str(),
           dynamic_memory, most_dynamic_);
    if (has_opted_in_.load(std::memory_order_acquire))
      return;
    Context& context = home_.context;
    const Context::Scope scope(context);
    context.check(context.api().set_function_attribute(
        function_, CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES,
        static_cast<int>(most_dynamic_)));
    has_opted_in_.store(true, std::memory_order_release);
  }

  KernelHome home_;
  std::string name_;
  std::span<const CubinKernel::Parameter> parameters_;
  CUfunction function_ = nullptr;
  GpuKernelTraits traits_{};
  std::uint32_t usual_dynamic_ = 0, most_dynamic_ = 0;
  mutable std::atomic<bool> has_opted_in_{false};
};

} // namespace

std::unique_ptr<Kernel> make_kernel(const KernelHome& home, std::string name,
                                    const CubinKernel& layout,
                                    const std::optional<abi::KernelEnvironment>& environment) {
  return std::make_unique<CudaKernel>(home, std::move(name), layout, environment);
}

} // namespace offcheck::cuda
