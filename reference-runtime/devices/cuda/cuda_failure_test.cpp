// Makes each call to the driver fail in turn.
#include "devices/cuda/api.h"
#include "devices/cuda/testing/fixture.h"

namespace offcheck::testing {
namespace {

class Held {
public:
  Held(Device& device, MemoryKind kind, std::size_t size)
      : address(device.allocate(size, kind)), device_(device), kind_(kind) {}
  ~Held() { device_.release_quietly(address, kind_); }

  const Address address;

private:
  Device& device_;
  MemoryKind kind_;
};

void use_memory(Device& device, Device& peer) {
  Bytes bytes = pattern(40'000);
  const Address host = address_of(bytes.data());
  const Held here(device, MemoryKind::Device, bytes.size()), there(peer, MemoryKind::Device, 8);
  const Held locked(device, MemoryKind::Host, 8), managed(device, MemoryKind::Shared, 8);
  device.copy_all(std::array{Copy{here.address, host, bytes.size(), Direction::ToDevice},
                             Copy{here.address, host, 8, Direction::ToHost},
                             Copy{here.address, host, bytes.size(), Direction::ToHost}});
  device.copy_from(here.address, device, here.address + 8, 8);
  device.copy_from(here.address, peer, there.address, 8);
  EXPECT_TRUE(device.can_access(locked.address, 8));
}

void use_pins(Device& device) {
  const Bytes bytes(8);
  const Address host = address_of(bytes.data());
  device.pin(host, bytes.size());
  try {
    device.unpin(host);
  } catch (const Error&) {
    device.unpin(host); // The pin is still there if the context could not be made current.
    throw;
  }
}

void use_kernels(Device& device) {
  const std::unique_ptr<Image> image = device.load(sample_cubin());
  image->run_constructors();
  image->find_kernel("recursive");
  // A call from within a kernel overlaps it, and so waits on an event.
  std::exception_ptr inner;
  offcheck_stand_in_kernel_body([&](const KernelRun&) {
    try {
      device.fill(image->find_global("counter").value().address, 0, 4);
    } catch (const Error&) {
      inner = std::current_exception();
    }
    return CUDA_SUCCESS;
  });
  image->find_kernel("region")->run(
      {{{1, 1, 1}, {1, 1, 1}, 0, 64 << 10}, std::array<Address, 1>{}});
  if (inner)
    std::rethrow_exception(inner);
  device.make_foreign_queue()->wait();
}

void use_everything() {
  offcheck_stand_in_kernel_body([](const KernelRun&) { return CUDA_SUCCESS; });
  const std::unique_ptr<Driver> driver = make_cuda_driver({.poison = true});
  const std::vector<std::unique_ptr<Device>> devices = driver->find_devices(0);
  if (devices.empty())
    throw Error(driver->why_no_devices());
  use_memory(*devices[0], *devices[1]);
  use_pins(*devices[0]);
  use_kernels(*devices[0]);
}

struct Outcome {
  std::string error;
  long objects_left;
};

/// The test holds the contexts too, as their end would hide what was left in them.
Outcome use_everything_failing(const char* call, long passes) {
  std::array<CUcontext, 2> contexts{};
  cuInit(0);
  for (CUdevice device = 0; CUcontext& context : contexts)
    cuDevicePrimaryCtxRetain(&context, device++);
  offcheck_stand_in_fail(call, CUDA_ERROR_OPERATING_SYSTEM, passes);
  const Outcome outcome{error_from(use_everything), offcheck_stand_in_objects()};
  offcheck_stand_in_fail(nullptr, 0, 0);
  while (cuCtxPopCurrent(nullptr) == CUDA_SUCCESS)
    EXPECT_STREQ(call, "cuCtxPopCurrent");
  for (CUdevice device = 0; device < std::ssize(contexts); ++device) {
    cuDevicePrimaryCtxRelease(device);
    while (cuDevicePrimaryCtxRelease(device) == CUDA_SUCCESS)
      EXPECT_STREQ(call, "cuDevicePrimaryCtxRelease");
  }
  return outcome;
}

class CudaFailure : public StandInTest, public ::testing::WithParamInterface<std::string> {};

#define OFFCHECK_NAME_CALL(member, name, suffix) #name,
INSTANTIATE_TEST_SUITE_P(Calls, CudaFailure,
                         ::testing::ValuesIn(std::vector<std::string>{
                             OFFCHECK_CUDA_CALLS(OFFCHECK_NAME_CALL)}),
                         [](const auto& each) { return each.param; });

TEST_P(CudaFailure, IsReportedAndLeavesNothingBehind) {
  const std::string& call = GetParam();
  if (call.starts_with("cuGetError")) {
    offcheck_stand_in_fail(call.c_str(), CUDA_ERROR_UNKNOWN, 0);
    EXPECT_EQ(cuda::Api("libcuda.so.1").describe({CUDA_ERROR_NOT_READY, "cuCall"}),
              "cuCall failed: CUDA error 600");
    return;
  }
  // These give something up, in destructors, which have nobody to tell.
  const bool is_quiet = std::set<std::string>{"cuCtxPopCurrent", "cuDevicePrimaryCtxRelease",
                                              "cuEventDestroy",  "cuMemFree",
                                              "cuMemFreeHost",   "cuModuleUnload",
                                              "cuStreamDestroy"}
                            .contains(call);
  const std::string expected = call + " failed: CUDA_ERROR_OPERATING_SYSTEM (a system call failed)";

  const CallCounts calls;
  ASSERT_EQ(error_from(use_everything), "(no error)");
  const long count = calls[call];
  ASSERT_GT(count, 0);
  long reported = 0;
  for (long passes = 0; passes < count; passes += call == "cuStreamQuery" ? 33 : 1) {
    const Outcome outcome = use_everything_failing(call.c_str(), passes);
    // Destructors make the context current too.
    if (outcome.error == "(no error)" && (is_quiet || call == "cuCtxPushCurrent"))
      continue;
    ++reported;
    EXPECT_THAT(outcome.error, HasSubstr(expected)) << "after " << passes;
    EXPECT_EQ(outcome.objects_left, call == "cuMemHostUnregister") << "after " << passes;
  }
  EXPECT_EQ(reported == 0, is_quiet);
}

TEST_F(StandInTest, WithoutAFailureNothingIsLeftBehindEither) {
  const Outcome outcome = use_everything_failing(nullptr, 0);
  EXPECT_EQ(outcome.error, "(no error)");
  EXPECT_EQ(outcome.objects_left, 0);
}

} // namespace
} // namespace offcheck::testing
