// Prints the GPUs that a vendor's driver offers, or why there are none, as one JSON object. The
// harness asks a program because a driver can hang or crash, and keeps threads once it has started.
// With --try, its exit status says instead whether the first GPU works.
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

/// Throws unless data makes its way to the first GPU and back.
void try_gpu(Vendor vendor) {
  const std::unique_ptr<Driver> driver = make_vendor_driver(vendor, Settings{});
  const auto devices = driver->find_devices(0);
  if (devices.empty())
    throw std::runtime_error(driver->why_no_devices());
  Device& gpu = *devices.front();
  const std::string sent(4096, 'g');
  std::string received(sent.size(), '\0');
  const Address memory = gpu.allocate(sent.size(), MemoryKind::Device);
  if (memory == 0)
    throw std::runtime_error("the GPU has no free memory");
  gpu.copy_in(memory, address_of(sent.data()), sent.size());
  gpu.copy_out(address_of(received.data()), memory, sent.size());
  gpu.release(memory, MemoryKind::Device);
  if (received != sent)
    throw std::runtime_error("the GPU gave back other data than it was sent");
}

} // namespace
} // namespace offcheck

int main(int count, char** words) try {
  const bool tries = count == 3 && std::string_view(words[2]) == "--try";
  const std::string_view kind = count == 2 || tries ? words[1] : "";
  if (kind != "cuda" && kind != "hsa") {
    std::fputs("usage: find-gpus cuda|hsa [--try]\n", stderr);
    return 2;
  }
  using offcheck::Vendor;
  const Vendor vendor = kind == "cuda" ? Vendor::Nvidia : Vendor::Amd;
  if (tries) {
    offcheck::try_gpu(vendor);
    return 0;
  }
  const nlohmann::json answer = offcheck::describe_gpus(vendor);
  std::puts(answer.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace).c_str());
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "find-gpus: %s\n", error.what());
  return 2;
}
