// Fixtures for tests against the stand-in HSA runtime.
#pragma once

#include "devices/driver.h"
#include "devices/hsa/api.h"
#include "stand_ins/hsa/hooks.h"
#include "testing/helpers.h"

#include <functional>
#include <gtest/gtest.h>

namespace offcheck::hsa {

using stand_in::KernelOutcome;
using testing::error_from;
using Packet = hsa_kernel_dispatch_packet_t;

/// testing/sample_kernels.c for gfx90a, in version 5 or 6.
std::vector<std::byte> sample_code_object(int version = 6);
/// With other flags in its header.
std::vector<std::byte> retargeted_sample(std::uint32_t flags);

/// For EXPECT_PRED2.
inline bool contains(const std::string& text, const std::string& part) {
  return text.find(part) != std::string::npos;
}

/// Loads the stand-in. The runtime must be shut down by the end of the test.
class StandInTest : public ::testing::Test {
protected:
  StandInTest();
  ~StandInTest() override;

  /// Until the end of the test.
  void set(const char* variable, const char* value);
  static void fail_once(const char* call, int code, long passes = 0);
  static long calls(const char* call);
  static long left_over();
  /// What kernels do instead of their code. At first it is nothing.
  static void on_kernel(std::function<KernelOutcome(const std::string& name, const Packet&)> body);

private:
  std::vector<const char*> variables_;
};

/// Checks at the end that the back end has given everything back.
class BackEndTest : public StandInTest {
protected:
  void TearDown() override;

  void start();
  void stop();
  /// Starts, and loads the sample on the first device.
  void start_with_image();

  Device& device(std::size_t index = 0) { return *devices.at(index); }
  /// Freed by stop().
  Address allocate(std::size_t size, MemoryKind kind = MemoryKind::Device, std::size_t index = 0);
  /// Runs one thread of `plain`.
  void run_plain(Address value = 0);

  Settings settings;
  std::unique_ptr<Driver> driver;
  std::vector<std::unique_ptr<Device>> devices;
  std::unique_ptr<Image> image;
  bool may_leave_things = false;

private:
  std::vector<std::tuple<Device*, Address, MemoryKind>> allocations_;
};

} // namespace offcheck::hsa
