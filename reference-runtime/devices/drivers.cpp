#include "devices/driver.h"
#include "devices/host/host_device.h"

namespace offcheck {

std::vector<std::unique_ptr<Driver>> make_drivers(const Settings& settings) {
  std::vector<std::unique_ptr<Driver>> drivers;
  drivers.push_back(make_host_driver(settings));
  return drivers;
}

} // namespace offcheck
