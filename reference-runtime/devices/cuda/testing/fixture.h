// What the tests of the cuda device and of its stand-in share.
#pragma once

#include "devices/cuda/cuda_driver.h"
#include "stand_ins/cuda/controls.h"
#include "testing/helpers.h"

#include <gmock/gmock.h>

namespace offcheck::testing {

using stand_in::KernelRun;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using Bytes = std::vector<unsigned char>;

inline constexpr GridRequest kOneThread{{1, 1, 1}, {1, 1, 1}};

/// sample.ptx, as the toolkit builds it for "sm_90" or "sm_90a".
std::vector<std::byte> sample_cubin(const char* architecture = "sm_90");
/// The same, marked as code for another GPU.
std::vector<std::byte> sample_cubin_for(int number);

Bytes pattern(std::size_t size);

/// Counts the calls that the stand-in gets from now on.
class CallCounts {
public:
  CallCounts();
  /// Leaves out those that have not been made.
  std::map<std::string, long> made() const;
  long operator[](const std::string& call) const { return made()[call]; }

private:
  std::map<std::string, long> before_;
};

/// Leaves the stand-in as it found it. Kernels are recorded, and do nothing.
class StandInTest : public ::testing::Test {
protected:
  StandInTest();
  ~StandInTest() override;

  /// Sets OFFCHECK_STAND_IN_`name`.
  void shape(const std::string& name, long value);
  void set_variable(const std::string& name, const std::string& value);

  std::vector<KernelRun> runs;

private:
  std::vector<std::string> variables_;
};

/// Its devices are found at first use, so that a test can change the machine and the settings.
class CudaTest : public StandInTest {
protected:
  ~CudaTest() override;

  Device& device(std::size_t index = 0);
  Image& image();
  Address upload(const Bytes& bytes, std::size_t index = 0);
  Bytes download(Address address, std::size_t size, std::size_t index = 0);
  void close();

  Settings settings;

private:
  std::vector<std::unique_ptr<Device>> devices_;
  std::unique_ptr<Image> image_;
};

/// Holds a GPU's primary context, and keeps it current, as a program's own CUDA code would.
class OwnContext {
public:
  explicit OwnContext(CUdevice device = 0);
  ~OwnContext();

  CUcontext handle = nullptr;

private:
  CUdevice device_;
};

CUcontext current_context();

} // namespace offcheck::testing
