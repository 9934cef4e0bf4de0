#include "devices/cuda/cuda_image.h"

#include "abi/llvm_host.h"
#include "devices/cuda/cuda_kernel.h"

namespace offcheck::cuda {
namespace {

/// NVIDIA's linker makes no .init_array. So LLVM emits a kernel that calls each function between
/// two pointers, and leaves it to the loader to make the array and to set them.
struct FunctionList {
  const char* kernel;
  const char* start;
  const char* end;
};
constexpr FunctionList kConstructors{"nvptx$device$init", "__init_array_start", "__init_array_end"};
/// This kernel goes through its array backwards.
constexpr FunctionList kDestructors{"nvptx$device$fini", "__fini_array_start", "__fini_array_end"};

class Module {
public:
  Module(const ImageHome& home, const void* bytes, CudaArchitecture architecture,
         int toolkit_version)
      : context_(home.context) {
    const Context::Scope scope(context_);
    const Status status = context_.api().load_module(&handle_, bytes);
    if (status.code == CUDA_ERROR_INVALID_IMAGE || status.code == CUDA_ERROR_NO_BINARY_FOR_GPU)
      fail("%s; the image is for %s%s, and the GPU is %s with a driver for CUDA %s",
           context_.api().describe(status).c_str(), architecture.name().c_str(),
           toolkit_version ? (" from CUDA " + version_text(toolkit_version)).c_str() : "",
           context_.properties().architecture.name().c_str(),
           version_text(home.machine.driver_version).c_str());
    context_.check(status);
  }
  ~Module() {
    context_.clean_up([&] { context_.api().unload_module(handle_); });
  }
  Module(const Module&) = delete;
  Module& operator=(const Module&) = delete;

  CUmodule handle() const { return handle_; }

private:
  Context& context_;
  CUmodule handle_ = nullptr;
};

class CudaImage final : public Image {
public:
  CudaImage(std::vector<std::byte> bytes, CudaArchitecture architecture, const ImageHome& home)
      : home_(home), bytes_(std::move(bytes)), cubin_(ElfFile(bytes_)),
        module_(home, bytes_.data(), architecture, cubin_.toolkit_version),
        services_(home.device, *this, home.machine.settings) {}

  std::optional<Global> find_global(std::string_view name) const override {
    Context& context = home_.context;
    const Context::Scope scope(context);
    CUdeviceptr address = 0;
    std::size_t size = 0;
    const Status status =
        context.api().find_global(&address, &size, module_.handle(), std::string(name).c_str());
    if (status.code == CUDA_ERROR_NOT_FOUND)
      return std::nullopt;
    context.check(status);
    return Global{address, size};
  }

  std::unique_ptr<Kernel> find_kernel(std::string_view name) const override {
    const auto layout = cubin_.kernels.find(name);
    if (layout == cubin_.kernels.end())
      return nullptr;
    std::optional<abi::KernelEnvironment> environment;
    if (const std::optional<Global> global =
            find_global(std::string(name) + abi::kKernelEnvironmentSuffix);
        global && global->size >= sizeof *environment)
      home_.device.copy_out(address_of(&environment.emplace()), global->address,
                            sizeof *environment);
    return make_kernel(
        {home_.machine.settings, home_.context, home_.streams, services_, module_.handle()},
        std::string(name), layout->second, environment);
  }

  void run_constructors() override { run_all(kConstructors, cubin_.constructors); }

  // This is called at exit, also after a fault or a call of exit in a kernel, and after a fork.
  void run_destructors() override {
    try {
      if (home_.context.is_usable())
        run_all(kDestructors, cubin_.destructors);
    } catch (const DriverGone& error) {
      report("warning", "",
             format("the destructors on device %d did not run: %s", home_.device.number(),
                    error.what()));
    }
  }

private:
  Address require_pointer(std::string_view name) const {
    const std::optional<Global> global = find_global(name);
    if (!global || global->size != sizeof(Address))
      fail("the device image has no pointer '%s'", std::string(name).c_str());
    return global->address;
  }

  void run_all(const FunctionList& list, std::span<const std::string_view> variables) const {
    if (variables.empty())
      return;
    const std::unique_ptr<Kernel> kernel = find_kernel(list.kernel);
    if (!kernel)
      fail("the device image has constructors or destructors, but no kernel '%s'", list.kernel);

    Device& device = home_.device;
    std::vector<Address> functions(variables.size());
    std::vector<Copy> reads(variables.size());
    for (std::size_t index = 0; index < variables.size(); ++index)
      reads[index] = {require_pointer(variables[index]), address_of(&functions[index]),
                      sizeof(Address), Direction::ToHost};
    device.copy_all(reads);

    const std::size_t size = functions.size() * sizeof(Address);
    const Address start = device.allocate(size, MemoryKind::Device), end = start + size;
    if (!start)
      fail("there is no room for a list of %zu constructors or destructors", functions.size());
    const auto release = [&](void* array) {
      device.release_quietly(address_of(array), MemoryKind::Device);
    };
    const std::unique_ptr<void, decltype(release)> array(pointer_to(start), release);
    device.copy_all(std::array{
        Copy{start, address_of(functions.data()), size, Direction::ToDevice},
        Copy{require_pointer(list.start), address_of(&start), sizeof start, Direction::ToDevice},
        Copy{require_pointer(list.end), address_of(&end), sizeof end, Direction::ToDevice}});
    kernel->run({{{1, 1, 1}, {1, 1, 1}}, {}});
  }

  ImageHome home_;
  std::vector<std::byte> bytes_;
  Cubin cubin_;
  Module module_;
  /// Last, as its constructor looks up globals.
  mutable ImageServices services_;
};

} // namespace

std::unique_ptr<Image> load_image(std::vector<std::byte> bytes, const ImageHome& home) {
  // The driver is given no size, so it must only see an image whose parts all lie inside it.
  const std::optional<CudaArchitecture> architecture = cubin_architecture(ElfFile(bytes));
  if (!architecture)
    fail("the device image is not a cubin of a version that offcheck knows");
  return std::make_unique<CudaImage>(std::move(bytes), *architecture, home);
}

} // namespace offcheck::cuda
