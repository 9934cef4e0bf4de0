// Prints the GPUs that a vendor's driver offers, or why there are none, as one JSON object. The
// harness asks a program because a driver can hang or crash, and keeps threads once it has started.
#include "devices/driver.h"
#include "diagnostics/error.h"

#include <cstdio>
#include <nlohmann/json.hpp>

namespace offcheck {
namespace {

nlohmann::json describe_gpus(Vendor vendor) {
  nlohmann::json answer{{"gpus", nlohmann::json::array()}};
  try {
    const std::unique_ptr<Driver> driver = make_vendor_driver(vendor, Settings{});
    for (const std::unique_ptr<Device>& device : driver->find_devices(0)) {
      const DeviceDescription& gpu = device->description();
      answer["gpus"].push_back({{"name", gpu.summary},
                                {"uid", gpu.uid},
                                {"architecture", gpu.architecture},
                                {"hardware", gpu.is_hardware}});
    }
    if (answer["gpus"].empty())
      answer["problem"] = driver->why_no_devices();
  } catch (const Error& error) {
    answer["problem"] = error.what();
  }
  return answer;
}

} // namespace
} // namespace offcheck

int main(int count, char** words) try {
  const std::string_view kind = count == 2 ? words[1] : "";
  if (kind != "cuda" && kind != "hsa") {
    std::fputs("usage: find-gpus cuda|hsa\n", stderr);
    return 2;
  }
  using offcheck::Vendor;
  const nlohmann::json answer =
      offcheck::describe_gpus(kind == "cuda" ? Vendor::Nvidia : Vendor::Amd);
  std::puts(answer.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace).c_str());
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "find-gpus: %s\n", error.what());
  return 2;
}
