// Images, launches and faults.
#include "devices/cuda/testing/fixture.h"
#include "devices/device_fault.h"
#include "testing/threads.h"

namespace offcheck::testing {
namespace {

using ::testing::Field;
using ::testing::Pair;

class CudaKernel : public CudaTest {
protected:
  std::size_t stack_after_finding(const char* name) {
    image().find_kernel(name);
    const OwnContext own;
    std::size_t size = 0;
    EXPECT_EQ(cuCtxGetLimit(&size, CU_LIMIT_STACK_SIZE), CUDA_SUCCESS);
    return size;
  }
  std::string error_from_launch(const char* name, const Launch& launch) {
    return error_from([&] { image().find_kernel(name)->run(launch); });
  }
};

TEST_F(CudaKernel, AnImageHasItsGlobalsAndKernelsAndNoOthers) {
  const Global counter = image().find_global("counter").value();
  EXPECT_EQ(download(counter.address, counter.size), (Bytes{7, 0, 0, 0}));
  EXPECT_FALSE(image().find_global("empty"));
  EXPECT_EQ(image().find_kernel("counter"), nullptr);
  EXPECT_EQ(image().find_kernel("descend"), nullptr);
}

TEST_F(CudaKernel, ALaunchMakesFourCallsOfWhichTwoAreForTheContext) {
  const std::unique_ptr<Kernel> kernel = image().find_kernel("empty");
  kernel->run({kOneThread, {}});
  const CallCounts calls;
  kernel->run({{{2, 3, 4}, {5, 6, 7}, 0, 8}, {}});
  EXPECT_THAT(calls.made(), ElementsAre(Pair("cuCtxPopCurrent", 1), Pair("cuCtxPushCurrent", 1),
                                        Pair("cuLaunchKernel", 1), Pair("cuStreamSynchronize", 1)));
  ASSERT_EQ(runs.size(), 2);
  EXPECT_THAT(runs[1].blocks, ElementsAre(2, 3, 4));
  EXPECT_THAT(runs[1].threads, ElementsAre(5, 6, 7));
  EXPECT_EQ(runs[1].dynamic_memory, 8);
}

TEST_F(CudaKernel, ArgumentsArriveFromWordsAndFromAStruct) {
  const std::array<Address, 3> words = {0xff11, 0x2222'2222'2222'2222, 0xffff'3333'3333};
  for (const bool packed : {false, true}) {
    image().find_kernel("mixed")->run({kOneThread, words, packed});
    const Address parameters = address_of(runs.back().parameters.data());
    EXPECT_EQ(load<std::uint64_t>(parameters), 0x11);
    EXPECT_EQ(load<std::uint64_t>(parameters + 8), words[1]);
    EXPECT_EQ(load<std::uint32_t>(parameters + 16), 0x3333'3333);
  }
}

TEST_F(CudaKernel, ArgumentsThatDoNotFitAreRefused) {
  const std::vector<Address> words(627);
  const auto error = [&](const char* name, std::size_t count, bool packed) {
    return error_from_launch(name, {kOneThread, std::span(words).first(count), packed});
  };
  EXPECT_EQ(error("mixed", 2, false),
            "kernel mixed has 3 parameters, and the host passes it other arguments");
  EXPECT_THAT(error("mixed", 4, false), HasSubstr("other arguments"));
  EXPECT_THAT(error("wide", 3, false), HasSubstr("other arguments"));
  EXPECT_THAT(error("wide", 626, true), HasSubstr("other arguments"));
  EXPECT_THAT(runs, ElementsAre());
  EXPECT_EQ(error("wide", 627, true), "(no error)");
}

TEST_F(CudaKernel, TraitsComeFromTheGpuTheLaunchBoundAndTheEnvironment) {
  shape("MULTIPROCESSORS", 3);
  const auto traits = [&](const char* name) { return *image().find_kernel(name)->gpu_traits(); };
  EXPECT_EQ(traits("empty").mode, abi::ExecutionMode::Bare);
  EXPECT_EQ(traits("empty").max_threads, 1024);
  EXPECT_EQ(traits("empty").defaults.threads, 128);
  EXPECT_EQ(traits("empty").defaults.blocks, 3 * 2048 / 128);
  EXPECT_EQ(traits("bounded").max_threads, 96);
  EXPECT_EQ(traits("region").mode, abi::ExecutionMode::Generic);
  EXPECT_EQ(traits("region").max_threads, 64);
  EXPECT_EQ(traits("region").reduction_size, 12);
  EXPECT_EQ(error_from_launch("empty", {{{1, 1, 1}, {1, 1, 65}}, {}}),
            "a block cannot have 65 threads along z; the most is 64");
}

TEST_F(CudaKernel, ItOptsInOnceToMoreDynamicSharedMemory) {
  const std::unique_ptr<Kernel> kernel = image().find_kernel("shares");
  const auto run = [&](std::uint32_t kib) {
    kernel->run({{{1, 1, 1}, {1, 1, 1}, 0, kib << 10}, std::array<Address, 1>{}});
  };
  const CallCounts calls;
  run(40);
  EXPECT_EQ(calls["cuFuncSetAttribute"], 0);
  run(46);
  run(220);
  EXPECT_EQ(calls["cuFuncSetAttribute"], 1);
  EXPECT_THAT(error_from([&] { run(224); }),
              HasSubstr("kernel shares cannot have 229376 bytes of dynamic shared memory"));
  EXPECT_EQ(runs.size(), 3);
}

TEST_F(CudaKernel, TheStackGrowsOnlyForKernelsThatNeedIt) {
  EXPECT_EQ(stack_after_finding("empty"), 1 << 10);
  EXPECT_EQ(stack_after_finding("framed"), 9 << 10);
  EXPECT_EQ(stack_after_finding("recursive"), (8 + 48) << 10);
  EXPECT_EQ(stack_after_finding("framed"), (8 + 48) << 10);
}

TEST_F(CudaKernel, RoomForRecursionIsAShareOfALargeGpuAndYieldsToAFullOne) {
  shape("MULTIPROCESSORS", 128);
  shape("MEMORY", 80L << 30);
  EXPECT_EQ(stack_after_finding("recursive"), (8 + 20) << 10);
  close();
  image();
  shape("MEMORY", 4L << 30);
  EXPECT_EQ(stack_after_finding("recursive"), (8 + 5) << 10);
}

TEST_F(CudaKernel, AStackSizeThatWasAskedForIsGivenOrRefused) {
  settings.stack_size = 100 << 10;
  EXPECT_EQ(stack_after_finding("empty"), 100 << 10);
  for (const std::size_t size : {std::size_t{513} << 10, SIZE_MAX}) {
    close();
    settings.stack_size = size;
    EXPECT_THAT(error_from([&] { image().find_kernel("empty"); }),
                HasSubstr("(LIBOMPTARGET_STACK_SIZE): cuCtxSetLimit failed"));
  }
}

// The stand-in checks the list that each of the two kernels is given.
TEST_F(CudaKernel, ConstructorsAndDestructorsRunOnlyWhenAsked) {
  image();
  EXPECT_THAT(runs, ElementsAre());
  image().run_constructors();
  image().run_destructors();
  EXPECT_THAT(runs, ElementsAre(Field(&KernelRun::name, "nvptx$device$init"),
                                Field(&KernelRun::name, "nvptx$device$fini")));
}

TEST_F(CudaKernel, AFaultHasItsKindAndEndsTheUseOfThatGpuAlone) {
  using Kind = DeviceFault::Kind;
  for (const auto& [code, kind] :
       std::map<CUresult, Kind>{{CUDA_ERROR_ILLEGAL_ADDRESS, Kind::Memory},
                                {CUDA_ERROR_MISALIGNED_ADDRESS, Kind::Memory},
                                {CUDA_ERROR_INVALID_ADDRESS_SPACE, Kind::Memory},
                                {CUDA_ERROR_LAUNCH_FAILED, Kind::Trap},
                                {CUDA_ERROR_ILLEGAL_INSTRUCTION, Kind::Trap},
                                {CUDA_ERROR_ASSERT, Kind::Trap},
                                {CUDA_ERROR_HARDWARE_STACK_ERROR, Kind::Other},
                                {CUDA_ERROR_INVALID_PC, Kind::Other},
                                {CUDA_ERROR_LAUNCH_TIMEOUT, Kind::Other}}) {
    const char *name = nullptr, *text = nullptr;
    cuGetErrorName(code, &name);
    cuGetErrorString(code, &text);
    offcheck_stand_in_kernel_body([fault = code](const KernelRun&) { return fault; });
    std::unique_ptr<Kernel> kernel = image().find_kernel("empty");
    try {
      kernel->run({kOneThread, {}});
      ADD_FAILURE() << name;
    } catch (const DeviceFault& fault) {
      EXPECT_EQ(fault.kind, kind) << name;
      EXPECT_EQ(fault.what(), format("cuStreamSynchronize failed: %s (%s)", name, text));
    }
    EXPECT_THAT(error_from([&] { kernel->run({kOneThread, {}}); }),
                HasSubstr("cannot be used again"));
    image().run_destructors();
    EXPECT_EQ(download(upload({5}, 1), 1, 1), Bytes{5});
    kernel.reset();
    close();
  }
}

TEST_F(CudaKernel, LaunchesOverlapEachOtherAndCopiesAndTheLaterOnesSleep) {
  constexpr int kLaunches = 3;
  std::latch all_running(kLaunches), copied(1);
  offcheck_stand_in_kernel_body([&](const KernelRun&) {
    all_running.count_down();
    copied.wait();
    return CUDA_SUCCESS;
  });
  const std::unique_ptr<Kernel> kernel = image().find_kernel("empty");
  const CallCounts calls;
  run_threads(kLaunches + 1, [&](int thread) {
    if (thread < kLaunches)
      return kernel->run({kOneThread, {}});
    all_running.wait();
    EXPECT_EQ(download(upload({5}), 1), Bytes{5});
    copied.count_down();
  });
  EXPECT_EQ(calls["cuStreamCreate"], kLaunches + 1);
  EXPECT_LE(calls["cuStreamSynchronize"], 1);
  EXPECT_EQ(calls["cuStreamSynchronize"] + calls["cuEventSynchronize"], kLaunches + 2);
}

} // namespace
} // namespace offcheck::testing
