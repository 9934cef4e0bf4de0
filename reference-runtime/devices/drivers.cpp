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

std::vector<std::unique_ptr<Driver>> make_drivers(const Settings& settings) {
  std::vector<std::unique_ptr<Driver>> drivers;
  drivers.push_back(make_host_driver(settings));
  drivers.push_back(make_virtual_driver(settings, abi::kNvidiaWarp));
  drivers.push_back(make_virtual_driver(settings, abi::kAmdWarp));
#ifdef OFFCHECK_HAVE_CUDA
  drivers.push_back(make_cuda_driver(settings));
#endif
#ifdef OFFCHECK_HAVE_HSA
  drivers.push_back(make_hsa_driver(settings));
#endif
  return drivers;
}

} // namespace offcheck
