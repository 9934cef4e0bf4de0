#include "diagnostics/settings.h"
#include "testing/helpers.h"

#include <cstdlib>
#include <gtest/gtest.h>

namespace offcheck::testing {
namespace {

class SettingsFromEnvironment : public ::testing::Test {
protected:
  void SetUp() override { TearDown(); }
  void TearDown() override {
    for (const char* name : {"OFFCHECK_HOST_DEVICES", "OFFCHECK_POISON", "LIBOMPTARGET_INFO"})
      unsetenv(name);
  }
  static Settings with(const char* name, const char* value) {
    setenv(name, value, 1);
    return Settings::from_environment();
  }
};

TEST_F(SettingsFromEnvironment, AnEmptyOrMissingValueIsTheDefault) {
  const Settings settings = with("OFFCHECK_HOST_DEVICES", "");
  EXPECT_EQ(settings.host_devices, 4);
  EXPECT_FALSE(settings.poison);
  EXPECT_EQ(settings.trace_bits, 0);
}

TEST_F(SettingsFromEnvironment, ReadsEachVariable) {
  EXPECT_EQ(with("OFFCHECK_HOST_DEVICES", "0").host_devices, 0);
  EXPECT_EQ(with("OFFCHECK_HOST_DEVICES", " 64 ").host_devices, 64);
  EXPECT_EQ(with("OFFCHECK_HOST_DEVICES", "010").host_devices, 10);
  EXPECT_TRUE(with("OFFCHECK_POISON", "1").poison);
  EXPECT_EQ(with("LIBOMPTARGET_INFO", "0x30").trace_bits, 0x30);
  EXPECT_EQ(with("LIBOMPTARGET_INFO", "-1").trace_bits, UINT32_MAX);
}

TEST_F(SettingsFromEnvironment, RefusesAValueThatMakesNoSense) {
  for (const char* value : {"65", "-1", "two", "2x", "1.5", " ", "99999999999999999999"})
    EXPECT_EQ(
        error_from([&] { with("OFFCHECK_HOST_DEVICES", value); }),
        format("OFFCHECK_HOST_DEVICES is '%s'; it must be a whole number from 0 to 64", value));
}

} // namespace
} // namespace offcheck::testing
