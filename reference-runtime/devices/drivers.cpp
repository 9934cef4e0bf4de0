#include "abi/virtual_gpu.h"
#include "devices/driver.h"
#include "devices/host/host_device.h"
#include "devices/virtual/virtual_device.h"

namespace offcheck {

std::vector<std::unique_ptr<Driver>> make_drivers(const Settings& settings) {
  std::vector<std::unique_ptr<Driver>> drivers;
  drivers.push_back(make_host_driver(settings));
  drivers.push_back(make_virtual_driver(settings, abi::kNvidiaWarp));
  drivers.push_back(make_virtual_driver(settings, abi::kAmdWarp));
  return drivers;
}

} // namespace offcheck
