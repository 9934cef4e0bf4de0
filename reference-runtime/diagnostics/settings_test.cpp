#include "diagnostics/settings.h"
#include "testing/helpers.h"

#include <cstdlib>
#include <gtest/gtest.h>

namespace offcheck::testing {
namespace {

constexpr char kReuse[] = "LIBOMPTARGET_REUSE_BLOCKS_FOR_HIGH_TRIP_COUNT";

class SettingsFromEnvironment : public ::testing::Test {
protected:
  void SetUp() override { TearDown(); }
  void TearDown() override {
    for (const char* name :
         {"OFFCHECK_HOST_DEVICES", "OFFCHECK_POISON", "LIBOMPTARGET_INFO",
          "OFFCHECK_VIRTUAL_DEVICES", "OFFCHECK_SEED", "OMP_NUM_TEAMS", "OMP_TEAMS_THREAD_LIMIT",
          kReuse, "LIBOMPTARGET_HEAP_SIZE", "LIBOMPTARGET_STACK_SIZE"})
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
  EXPECT_EQ(settings.seed, std::nullopt);
  EXPECT_TRUE(settings.reuse_blocks);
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

TEST_F(SettingsFromEnvironment, ReadsTheVariablesForGpus) {
  EXPECT_EQ(with("OFFCHECK_VIRTUAL_DEVICES", "16").virtual_devices, 16);
  EXPECT_EQ(with("OFFCHECK_SEED", "0").seed, 0U);
  EXPECT_EQ(with("OFFCHECK_SEED", "4294967295").seed, UINT32_MAX);
  EXPECT_EQ(with("OMP_NUM_TEAMS", "5").teams, 5);
  EXPECT_EQ(with("OMP_TEAMS_THREAD_LIMIT", "6").team_threads, 6);
  EXPECT_EQ(with("LIBOMPTARGET_HEAP_SIZE", "0x100000000").heap_size, std::size_t{1} << 32);
  EXPECT_EQ(with("LIBOMPTARGET_STACK_SIZE", "4096").stack_size, 4096);
  EXPECT_EQ(error_from([] { with("OFFCHECK_SEED", "-1"); }),
            "OFFCHECK_SEED is '-1'; it must be a whole number from 0 to 4294967295");
}

TEST_F(SettingsFromEnvironment, LeavesAMalformedOpenMpVariableToTheHostsLibrary) {
  for (const char* value : {"many", "-2"})
    EXPECT_EQ(with("OMP_NUM_TEAMS", value).teams, 0);
}

TEST_F(SettingsFromEnvironment, ASwitchTakesTheUsualWordsInAnyCase) {
  for (const char* value : {"1", "True", "ON", "yes"})
    EXPECT_TRUE(with(kReuse, value).reuse_blocks) << value;
  for (const char* value : {"0", "FALSE", "off", "No"})
    EXPECT_FALSE(with(kReuse, value).reuse_blocks) << value;
  EXPECT_EQ(error_from([] { with(kReuse, "2"); }),
            format("%s is '2'; it must be true or false", kReuse));
}

} // namespace
} // namespace offcheck::testing
