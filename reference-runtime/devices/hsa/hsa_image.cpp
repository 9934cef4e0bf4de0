#include "devices/hsa/hsa_image.h"

#include "abi/llvm_host.h"
#include "diagnostics/error.h"

#include <unordered_map>

namespace offcheck::hsa {
namespace {

/// The first that tells "off" from "any" for a feature.
constexpr int kOldestVersion = 4;

class HsaImage final : public Image {
public:
  HsaImage(Device& device, const Hardware& hardware, std::vector<std::byte> bytes,
           std::vector<KernelMetadata> kernels)
      : device_(device), hardware_(hardware), bytes_(std::move(bytes)),
        kernels_(std::move(kernels)), executable_(hardware.gpu, bytes_),
        services_(device, *this, hardware.settings) {
    // LLVM gathers the calls of constructors into one kernel, and those of destructors into
    // another.
    for (const KernelMetadata& kernel : kernels_) {
      by_name_.emplace(kernel.name, &kernel);
      if (kernel.kind == "init" || kernel.kind == "fini")
        (kernel.kind == "init" ? constructors_ : destructors_).push_back(make_kernel(kernel));
    }
  }

  std::optional<Global> find_global(std::string_view name) const override {
    return executable_.find_variable(std::string(name));
  }

  std::unique_ptr<Kernel> find_kernel(std::string_view name) const override {
    const auto found = by_name_.find(name);
    return found == by_name_.end() ? nullptr : make_kernel(*found->second);
  }

  void run_constructors() override { run_alone(constructors_); }
  void run_destructors() override {
    // The objects are the parent's.
    if (!is_forked_child())
      run_alone(destructors_);
  }

private:
  std::unique_ptr<Kernel> make_kernel(const KernelMetadata& kernel) const {
    std::optional<abi::KernelEnvironment> environment;
    if (const std::optional<Global> global =
            find_global(kernel.name + abi::kKernelEnvironmentSuffix)) {
      if (global->size < sizeof(abi::KernelEnvironment))
        fail("the environment of kernel %s has only %zu bytes", kernel.name.c_str(), global->size);
      device_.copy_out(address_of(&environment.emplace()), global->address,
                       sizeof(abi::KernelEnvironment));
    }
    return std::make_unique<HsaKernel>(hardware_, services_, kernel,
                                       executable_.kernel(kernel.symbol), environment);
  }

  static void run_alone(const std::vector<std::unique_ptr<Kernel>>& kernels) {
    for (const std::unique_ptr<Kernel>& kernel : kernels)
      kernel->run({{{1, 1, 1}, {1, 1, 1}}, {}});
  }

  Device& device_;
  Hardware hardware_;
  std::vector<std::byte> bytes_;
  std::vector<KernelMetadata> kernels_;
  std::unordered_map<std::string_view, const KernelMetadata*> by_name_;
  Executable executable_;
  mutable ImageServices services_;
  std::vector<std::unique_ptr<Kernel>> constructors_, destructors_;
};

} // namespace

int rank_code_object(const Gpu& gpu, const ElfFile& file) {
  if (!is_code_object(file) || code_object_version(file) < kOldestVersion)
    return 0;
  const TargetId target = target_of(file);
  int best = 0;
  for (const TargetId& isa : gpu.isas)
    best = std::max(best, rank_target(target, isa));
  return best;
}

std::unique_ptr<Image> load_code_object(Device& device, const Hardware& hardware,
                                        std::vector<std::byte> bytes) {
  const ElfFile file(bytes);
  const int version = code_object_version(file);
  const std::string target = target_of(file).text();
  try {
    if (version < kOldestVersion)
      fail("the oldest version that is supported is %d", kOldestVersion);
    if (rank_code_object(hardware.gpu, file) == 0)
      fail("the GPU is %s", hardware.gpu.isas.front().text().c_str());
    std::vector<KernelMetadata> kernels = read_kernel_metadata(file);
    return std::make_unique<HsaImage>(device, hardware, std::move(bytes), std::move(kernels));
  } catch (const Error& error) {
    // An HSA runtime that is too old for the version says only that the code object is invalid.
    fail("device %d cannot load a code object of version %d for %s: %s", device.number(), version,
         target.c_str(), error.what());
  }
}

} // namespace offcheck::hsa
