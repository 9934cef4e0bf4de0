// Finding GPUs, their contexts, and the end of the process.
#include "devices/cuda/testing/fixture.h"
#include "testing/threads.h"

namespace offcheck::testing {
namespace {

using CudaDriver = CudaTest;
using ::testing::ExitedWithCode;

std::string why_none(const char* library = "libcuda.so.1") {
  const std::unique_ptr<Driver> driver = make_cuda_driver({}, library);
  return driver->find_devices(0).empty() ? driver->why_no_devices() : "(there are some)";
}

TEST_F(CudaDriver, SaysWhatIsMissing) {
  EXPECT_THAT(why_none("libcuda-absent.so"),
              HasSubstr("the NVIDIA driver is missing: libcuda-absent.so: "));
  EXPECT_EQ(why_none("libc.so.6"), "the NVIDIA driver is too old: it has no cuInit");
  offcheck_stand_in_fail("cuInit", CUDA_ERROR_STUB_LIBRARY, 0);
  EXPECT_THAT(why_none(), HasSubstr("missing: libcuda.so.1 is the toolkit's stub"));
  offcheck_stand_in_fail("cuInit", CUDA_ERROR_SYSTEM_DRIVER_MISMATCH, 0);
  EXPECT_THAT(why_none(),
              HasSubstr("cannot start: cuInit failed: CUDA_ERROR_SYSTEM_DRIVER_MISMATCH"));
  offcheck_stand_in_fail("cuInit", 987, 0);
  EXPECT_EQ(why_none(), "the NVIDIA driver cannot start: cuInit failed: CUDA error 987");
  shape("GPUS", 0);
  EXPECT_EQ(why_none(), "the NVIDIA driver is installed, but it finds no GPU");
  shape("GPUS", 2);
  set_variable("CUDA_VISIBLE_DEVICES", "2");
  EXPECT_THAT(why_none(), HasSubstr("no GPU among CUDA_VISIBLE_DEVICES"));
}

TEST_F(CudaDriver, DescribesEachGpuWithoutMakingAContext) {
  shape("SM", 86);
  set_variable("CUDA_VISIBLE_DEVICES", "1,0");
  const CallCounts calls;
  make_cuda_driver({})->accepts(ElfFile(sample_cubin()));
  EXPECT_THAT(calls.made(), ElementsAre());
  const DeviceDescription& first = device(0).description();
  EXPECT_EQ(first.kind, "cuda");
  EXPECT_EQ(first.uid, "GPU-01112233-4455-6677-8899-aabbccddeeff");
  EXPECT_EQ(device(1).description().uid, "GPU-00112233-4455-6677-8899-aabbccddeeff");
  EXPECT_EQ(first.architecture, "sm_86");
  EXPECT_FALSE(first.is_hardware);
  device().trim();
  EXPECT_EQ(calls["cuDevicePrimaryCtxRetain"], 0);
}

TEST_F(CudaDriver, RanksImagesByTheArchitectureOfTheGpu) {
  shape("SM", 86);
  const auto rank = [&](int number) {
    return device().rank_image(ElfFile(sample_cubin_for(number)));
  };
  EXPECT_GT(rank(86), rank(80));
  EXPECT_GT(rank(80), 0);
  for (int number : {75, 89, 90})
    EXPECT_EQ(rank(number), 0) << number;
  EXPECT_NE(device().load(sample_cubin_for(80)), nullptr);
}

TEST_F(CudaDriver, AnImageThatTheDriverRefusesIsDescribed) {
  shape("CUDA_VERSION", 11040);
  const std::string toolkit = format("%d.%d", CUDA_VERSION / 1000, CUDA_VERSION % 1000 / 10);
  EXPECT_EQ(error_from([&] { image(); }),
            "cuModuleLoadData failed: CUDA_ERROR_INVALID_IMAGE (the image cannot be read); the "
            "image is for sm_90 from CUDA " +
                toolkit + ", and the GPU is sm_90 with a driver for CUDA 11.4");
}

TEST_F(CudaDriver, ATruncatedImageNeverReachesTheDriver) {
  std::vector<std::byte> bytes = sample_cubin();
  bytes.resize(bytes.size() / 2);
  const CallCounts calls;
  EXPECT_THAT(error_from([&] { device().load(bytes); }), HasSubstr("damaged"));
  EXPECT_EQ(calls["cuModuleLoadData"], 0);
}

TEST_F(CudaDriver, ThreadsShareOneContextAndKeepTheirOwnCurrent) {
  device();
  const CallCounts calls;
  run_threads(6, [&](int thread) {
    std::optional<OwnContext> own;
    if (thread % 2 != 0)
      own.emplace(1);
    const Bytes bytes(100, thread);
    for (int round = 0; round < 20; ++round) {
      const Address address = upload(bytes);
      EXPECT_EQ(download(address, bytes.size()), bytes);
      device().release(address, MemoryKind::Device);
    }
    EXPECT_NE(error_from([&] { download(8, 1); }), "(no error)");
    EXPECT_EQ(current_context(), own ? own->handle : nullptr);
  });
  EXPECT_EQ(calls["cuDevicePrimaryCtxRetain"], 1 + 3);
}

TEST_F(CudaDriver, InteropGivesThePrimaryContextAndAStreamOfItsOwn) {
  const OwnContext own(1);
  const ForeignRuntime foreign = device(1).foreign_runtime().value();
  EXPECT_EQ(foreign.context, own.handle);
  EXPECT_EQ(address_of(foreign.device), 1);
  const Address address = upload({1, 2}, 1);
  const std::unique_ptr<ForeignQueue> queue = device(1).make_foreign_queue();
  ASSERT_EQ(cuMemsetD8Async(address, 9, 1, static_cast<CUstream>(queue->handle())), CUDA_SUCCESS);
  EXPECT_EQ(download(address, 2, 1), (Bytes{1, 2}));
  queue->wait();
  EXPECT_EQ(download(address, 2, 1), (Bytes{9, 2}));
}

TEST_F(CudaDriver, TheChildOfAForkIsRefusedButCanExit) {
  const Address address = upload({1});
  image();
  const auto child = [&] {
    image().run_destructors();
    std::fputs(error_from([&] { download(address, 1); }).c_str(), stderr);
    close();
    std::_Exit(runs.empty() ? 0 : 1);
  };
  EXPECT_EXIT(child(), ExitedWithCode(0), "^a process made by fork cannot use a GPU");
}

TEST_F(CudaDriver, OnceTheDriverHasShutDownFreeingSucceedsAndOtherUsesSayWhy) {
  // In a new process, where this handler is registered before the driver's, and so runs after it.
  GTEST_FLAG_SET(death_test_style, "threadsafe");
  static std::function<void()> at_exit;
  const auto process = [&] {
    std::atexit([] { at_exit(); });
    Bytes pinned(10);
    device().pin(address_of(pinned.data()), pinned.size());
    const Address large = device().allocate(32 << 20, MemoryKind::Device);
    image();
    at_exit = [&] {
      device().release(large, MemoryKind::Device);
      device().unpin(address_of(pinned.data()));
      image().run_destructors();
      std::fputs(error_from([&] { upload({1}); }).c_str(), stderr);
      close();
      std::_Exit(5);
    };
    std::exit(0);
  };
  EXPECT_EXIT(
      process(), ExitedWithCode(5),
      "^offcheck: warning: the destructors on device 0 did not run: .*\n"
      "cuCtxPushCurrent failed: CUDA_ERROR_DEINITIALIZED .* this late in the program's exit$");
}

} // namespace
} // namespace offcheck::testing
