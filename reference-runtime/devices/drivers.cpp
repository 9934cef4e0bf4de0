#include "abi/virtual_gpu.h"
#include "devices/driver.h"
#include "devices/host/host_device.h"
#include "devices/virtual/virtual_device.h"

#ifdef OFFCHECK_HAVE_CUDA
#include "devices/cuda/cuda_driver.h"
#endif
#ifdef OFFCHECK_HAVE_HSA
#include "devices/hsa/hsa_driver.h"
#endif

namespace offcheck {
namespace {

/// For a vendor whose header was missing when offcheck was built. It can at least say so.
class AbsentDriver final : public Driver {
public:
  AbsentDriver(Elf64_Half machine, const char* why) : machine_(machine), why_(why) {}

  bool accepts(const ElfFile& image) const override { return image.header().e_machine == machine_; }
  std::vector<std::unique_ptr<Device>> find_devices(int) override { return {}; }
  std::string why_no_devices() const override { return why_; }

private:
  Elf64_Half machine_;
  const char* why_;
};

} // namespace

std::unique_ptr<Driver> make_vendor_driver(Vendor vendor,
                                           [[maybe_unused]] const Settings& settings) {
#ifdef OFFCHECK_HAVE_CUDA
  if (vendor == Vendor::Nvidia)
    return make_cuda_driver(settings);
#endif
#ifdef OFFCHECK_HAVE_HSA
  if (vendor == Vendor::Amd)
    return make_hsa_driver(settings);
#endif
  if (vendor == Vendor::Nvidia)
    return std::make_unique<AbsentDriver>(
        EM_CUDA, "offcheck was built without the cuda device, as the CUDA toolkit was not found");
  return std::make_unique<AbsentDriver>(
      EM_AMDGPU, "offcheck was built without the hsa device, as hsa.h was not found");
}

std::vector<std::unique_ptr<Driver>> make_drivers(const Settings& settings) {
  std::vector<std::unique_ptr<Driver>> drivers;
  drivers.push_back(make_host_driver(settings));
  drivers.push_back(make_virtual_driver(settings, abi::kNvidiaWarp));
  drivers.push_back(make_virtual_driver(settings, abi::kAmdWarp));
  drivers.push_back(make_vendor_driver(Vendor::Nvidia, settings));
  drivers.push_back(make_vendor_driver(Vendor::Amd, settings));
  return drivers;
}

} // namespace offcheck
