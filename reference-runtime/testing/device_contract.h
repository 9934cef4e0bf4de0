// The fixture of the tests that every kind of device passes. Device memory is reached through the
// interface alone.
#pragma once

#include "devices/driver.h"

#include <array>
#include <gtest/gtest.h>

namespace offcheck::testing {

using Bytes = std::vector<unsigned char>;

/// In the order of make_drivers().
inline constexpr std::array kDeviceKinds = {"host", "virtual-nvidia", "virtual-amd", "cuda", "hsa"};

/// The parameter is a position in that list.
class DeviceContract : public ::testing::TestWithParam<std::size_t> {
protected:
  static constexpr int kFirstNumber = 3;

  void SetUp() override;
  void TearDown() override;

  Device& device() { return *devices.front(); }

  /// These two are freed when the test ends.
  Address allocate(Device& owner, std::size_t size);
  Address upload(Device& owner, const Bytes& bytes);
  static Bytes download(Device& owner, Address address, std::size_t size);

  std::unique_ptr<Driver> driver;
  std::vector<std::unique_ptr<Device>> devices;

private:
  std::vector<std::pair<Device*, Address>> allocations_;
};

/// Bytes that are never zero, and do not repeat at any power of two.
Bytes pattern(std::size_t size);

std::string device_kind_name(const ::testing::TestParamInfo<std::size_t>& parameter);

} // namespace offcheck::testing

#define OFFCHECK_ON_EVERY_DEVICE(fixture)                                                          \
  INSTANTIATE_TEST_SUITE_P(                                                                        \
      Devices, fixture, ::testing::Range(std::size_t{0}, kDeviceKinds.size()), device_kind_name)
