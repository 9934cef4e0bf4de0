#include "testing/device_contract.h"

#include <cstdlib>

namespace offcheck::testing {

void DeviceContract::SetUp() {
  Settings settings;
  settings.poison = true;
  settings.heap_size = 1 << 20;
  driver = std::move(make_drivers(settings).at(GetParam()));
  devices = driver->find_devices(kFirstNumber);
  if (!devices.empty())
    return;
  // CTest names the devices that it has a stand-in for, so that a broken one is not passed over.
  const char* required = std::getenv("OFFCHECK_REQUIRED_DEVICES");
  if (required && std::string_view(required).find(kDeviceKinds.at(GetParam())) != std::string::npos)
    FAIL() << driver->why_no_devices();
  GTEST_SKIP() << driver->why_no_devices();
}

void DeviceContract::TearDown() {
  for (auto [owner, address] : allocations_)
    owner->release(address, MemoryKind::Device);
}

Address DeviceContract::allocate(Device& owner, std::size_t size) {
  return allocations_.emplace_back(&owner, owner.allocate(size, MemoryKind::Device)).second;
}

Address DeviceContract::upload(Device& owner, const Bytes& bytes) {
  const Address address = allocate(owner, bytes.size());
  owner.copy_in(address, address_of(bytes.data()), bytes.size());
  return address;
}

Bytes DeviceContract::download(Device& owner, Address address, std::size_t size) {
  Bytes bytes(size);
  owner.copy_out(address_of(bytes.data()), address, size);
  return bytes;
}

Bytes pattern(std::size_t size) {
  Bytes bytes(size);
  for (std::size_t index = 0; index < size; ++index)
    bytes[index] = static_cast<unsigned char>(index % 251 + 1);
  return bytes;
}

std::string device_kind_name(const ::testing::TestParamInfo<std::size_t>& parameter) {
  std::string name = kDeviceKinds.at(parameter.param);
  std::ranges::replace(name, '-', '_');
  return name;
}

} // namespace offcheck::testing
