#include "devices/cuda/cuda_driver.h"

#include "devices/cuda/cuda_device.h"

namespace offcheck {
namespace {

class CudaDriver final : public Driver {
public:
  CudaDriver(Settings settings, const char* library)
      : settings_(std::move(settings)), library_(library) {}

  bool accepts(const ElfFile& image) const override { return image.header().e_machine == EM_CUDA; }
  bool ends_at_exit() const override { return true; }

  std::vector<std::unique_ptr<Device>> find_devices(int first_number) override {
    std::shared_ptr<cuda::Machine> machine;
    try {
      machine = std::make_shared<cuda::Machine>(settings_, library_);
    } catch (const Error& error) {
      problem_ = error.what();
      return {};
    }
    std::vector<std::unique_ptr<Device>> devices;
    devices.reserve(machine->contexts.size());
    for (cuda::Context& context : machine->contexts)
      devices.push_back(cuda::make_device(first_number++, machine, context));
    return devices;
  }

  std::string why_no_devices() const override { return problem_; }

private:
  Settings settings_;
  const char* library_;
  std::string problem_;
};

} // namespace

std::unique_ptr<Driver> make_cuda_driver(const Settings& settings, const char* library) {
  return std::make_unique<CudaDriver>(settings, library);
}

} // namespace offcheck
