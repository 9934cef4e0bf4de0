// The stand-in is worth only the mistakes that it catches, so each is made here.
#include "devices/cuda/testing/fixture.h"

#include <thread>

namespace offcheck::testing {
namespace {

using ::testing::ExitedWithCode;

#define OK(call) ASSERT_EQ(call, CUDA_SUCCESS)
#define REFUSED(call, code) EXPECT_EQ(call, CUDA_ERROR_##code)

class CudaRules : public StandInTest {
protected:
  void SetUp() override {
    OK(cuStreamCreate(&stream, CU_STREAM_NON_BLOCKING));
    OK(cuMemAlloc(&memory, 16));
    OK(cuMemHostAlloc(reinterpret_cast<void**>(&locked), 16, 0));
    OK(cuModuleLoadData(&module, sample_cubin().data()));
  }

  CUfunction function(const char* name) {
    CUfunction found = nullptr;
    EXPECT_EQ(cuModuleGetFunction(&found, module, name), CUDA_SUCCESS);
    return found;
  }
  CUresult launch(const char* name, const GridRequest& grid = kOneThread,
                  void** arguments = nullptr) {
    return cuLaunchKernel(function(name), grid.teams[0], grid.teams[1], grid.teams[2],
                          grid.threads[0], grid.threads[1], grid.threads[2], grid.dynamic_memory,
                          stream, arguments, nullptr);
  }

  OwnContext context;
  CUstream stream = nullptr;
  CUdeviceptr memory = 0;
  unsigned char* locked = nullptr;
  CUmodule module = nullptr;
};

TEST_F(StandInTest, TheDriverWorksOnlyBetweenItsStartAndItsExitHandler) {
  GTEST_FLAG_SET(death_test_style, "threadsafe");
  static const auto show = [] {
    int count = 0;
    std::fprintf(stderr, "%d ", cuDeviceGetCount(&count));
  };
  const auto process = [] {
    std::atexit(show);
    show();
    cuInit(0);
    std::atexit(show);
    std::exit(0);
  };
  EXPECT_EXIT(process(), ExitedWithCode(0), "^3 0 4 $");
}

TEST_F(CudaRules, TheChildOfAForkHasNoDriver) {
  EXPECT_EXIT(std::_Exit(cuInit(0) + cuStreamSynchronize(stream)),
              ExitedWithCode(2 * CUDA_ERROR_NOT_INITIALIZED), "");
}

TEST_F(CudaRules, ACallNeedsTheRightContextOnItsOwnThread) {
  std::thread([&] {
    REFUSED(cuMemFree(memory), INVALID_CONTEXT);
    REFUSED(cuCtxPopCurrent(nullptr), INVALID_CONTEXT);
  }).join();
  const OwnContext other(1);
  CUstream its_stream = nullptr;
  OK(cuStreamCreate(&its_stream, 0));
  REFUSED(cuStreamSynchronize(stream), INVALID_HANDLE);
  REFUSED(cuModuleUnload(module), INVALID_HANDLE);
  REFUSED(cuMemsetD8Async(memory, 0, 1, its_stream), INVALID_VALUE);
  REFUSED(cuMemcpyPeerAsync(memory, other.handle, memory + 8, context.handle, 1, its_stream),
          INVALID_VALUE);
  OK(cuCtxEnablePeerAccess(context.handle, 0));
  REFUSED(cuCtxEnablePeerAccess(context.handle, 0), PEER_ACCESS_ALREADY_ENABLED);
  OK(cuDevicePrimaryCtxRelease(1));
  REFUSED(cuStreamSynchronize(its_stream), CONTEXT_IS_DESTROYED);
  REFUSED(cuCtxPushCurrent(other.handle), INVALID_CONTEXT);
}

TEST_F(CudaRules, HandlesEndWithTheirObjects) {
  CUfunction kernel = function("empty");
  int value = 0;
  OK(cuModuleUnload(module));
  REFUSED(cuFuncGetAttribute(&value, CU_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES, kernel), INVALID_HANDLE);
  OK(cuStreamDestroy(stream));
  REFUSED(cuStreamSynchronize(stream), INVALID_HANDLE);
  REFUSED(cuMemFree(memory + 1), INVALID_VALUE);
  REFUSED(cuMemFree(address_of(locked)), INVALID_VALUE);
  OK(cuMemFree(memory));
  REFUSED(cuMemFree(memory), INVALID_VALUE);
  REFUSED(cuMemAlloc(&memory, 0), INVALID_VALUE);
}

TEST_F(CudaRules, WorkIsDoneInOrderAndOnlyAsFarAsItIsWaitedFor) {
  CUstream other = nullptr;
  CUevent event = nullptr;
  OK(cuStreamCreate(&other, CU_STREAM_NON_BLOCKING));
  OK(cuEventCreate(&event, 0));
  *locked = 1;
  OK(cuMemsetD8Async(memory, 2, 1, stream));
  OK(cuMemcpyDtoHAsync(locked, memory, 1, stream));
  OK(cuEventRecord(event, stream));
  OK(launch("empty"));
  OK(cuStreamSynchronize(other));
  REFUSED(cuStreamQuery(stream), NOT_READY);
  EXPECT_EQ(*locked, 1);
  OK(cuEventSynchronize(event));
  EXPECT_EQ(*locked, 2);
  EXPECT_EQ(runs.size(), 0);
  while (cuStreamQuery(stream) == CUDA_ERROR_NOT_READY) {
  }
  EXPECT_EQ(runs.size(), 1);
}

TEST_F(CudaRules, PageableMemoryIsReadAtOnceAndPageLockedMemoryLate) {
  std::array<unsigned char, 2> pageable = {1, 0};
  *locked = 1;
  OK(cuMemcpyHtoDAsync(memory, pageable.data(), 1, stream));
  OK(cuMemcpyHtoDAsync(memory + 1, locked, 1, stream));
  pageable[0] = *locked = 2;
  const CallCounts calls;
  OK(cuMemcpyDtoHAsync(pageable.data(), memory, 2, stream));
  EXPECT_THAT(pageable, ElementsAre(1, 2));
  EXPECT_EQ(calls[stand_in::kHiddenWait], 1);
}

TEST_F(CudaRules, ACopyStaysWithinOneAllocationOrRegistration) {
  std::array<char, 16> host{};
  REFUSED(cuMemcpyHtoDAsync(memory + 1, host.data(), 16, stream), INVALID_VALUE);
  REFUSED(cuMemcpyHtoDAsync(address_of(host.data()), locked, 1, stream), INVALID_VALUE);
  OK(cuMemHostRegister(&host[4], 4, 0));
  REFUSED(cuMemcpyHtoDAsync(memory, &host[3], 2, stream), INVALID_VALUE);
  REFUSED(cuMemcpyDtoHAsync(&host[7], memory, 2, stream), INVALID_VALUE);
  REFUSED(cuMemHostRegister(host.data(), 5, 0), HOST_MEMORY_ALREADY_REGISTERED);
  REFUSED(cuMemHostRegister(const_cast<char*>("constant"), 4, 0), INVALID_VALUE);
  REFUSED(cuMemHostUnregister(&host[5]), HOST_MEMORY_NOT_REGISTERED);
  OK(cuMemHostUnregister(&host[4]));
}

TEST_F(CudaRules, ACubinMustSuitTheGpu) {
  CUmodule other = nullptr;
  REFUSED(cuModuleLoadData(&other, sample_cubin_for(80).data()), NO_BINARY_FOR_GPU);
  REFUSED(cuModuleLoadData(&other, sample_cubin_for(91).data()), NO_BINARY_FOR_GPU);
  REFUSED(cuModuleLoadData(&other, "no image"), INVALID_IMAGE);
  OK(cuModuleLoadData(&other, sample_cubin("sm_90a").data()));
  shape("SM", 91);
  OK(cuModuleLoadData(&other, sample_cubin().data()));
  REFUSED(cuModuleLoadData(&other, sample_cubin("sm_90a").data()), NO_BINARY_FOR_GPU);
}

TEST_F(CudaRules, ALaunchKeepsToTheLimits) {
  for (const GridRequest& grid : {GridRequest{{0, 1, 1}, {1, 1, 1}},
                                  {{1U << 31, 1, 1}, {1, 1, 1}},
                                  {{1, 65536, 1}, {1, 1, 1}},
                                  {{1, 1, 1}, {1, 1, 65}},
                                  {{1, 1, 1}, {33, 32, 1}},
                                  {{1, 1, 1}, {1, 1, 1}, 0, (48 << 10) + 1}})
    REFUSED(launch("empty", grid), INVALID_VALUE);
  OK(launch("empty", {{INT32_MAX, 65535, 65535}, {4, 4, 64}, 0, 48 << 10}));
  REFUSED(launch("bounded", {{1, 1, 1}, {97, 1, 1}}), INVALID_VALUE);
  REFUSED(launch("mixed"), INVALID_VALUE);
  constexpr auto kDynamic = CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES;
  REFUSED(cuFuncSetAttribute(function("shares"), kDynamic, 227 << 10), INVALID_VALUE);
  OK(cuFuncSetAttribute(function("empty"), kDynamic, 227 << 10));
  OK(launch("empty", {{1, 1, 1}, {1, 1, 1}, 0, 227 << 10}));
}

TEST_F(CudaRules, AFaultShowsAtTheWaitAndStays) {
  offcheck_stand_in_kernel_body([](const KernelRun&) { return CUDA_ERROR_ILLEGAL_ADDRESS; });
  *locked = 1;
  OK(launch("empty"));
  OK(cuMemsetD8Async(address_of(locked), 2, 1, stream));
  REFUSED(cuStreamSynchronize(stream), ILLEGAL_ADDRESS);
  EXPECT_EQ(*locked, 1);
  REFUSED(cuMemAlloc(&memory, 1), ILLEGAL_ADDRESS);
}

// The real driver would accept these, and go wrong later.
TEST_F(CudaRules, MistakesThatHaveNoErrorCodeEndTheProcess) {
  GTEST_FLAG_SET(death_test_style, "threadsafe");
  OK(cuMemcpyDtoHAsync(locked, memory, 1, stream));
  OK(launch("nvptx$device$init"));
  EXPECT_DEATH(cuMemFree(memory), "cuMemFree: work on a stream still uses the memory");
  EXPECT_DEATH(cuMemFreeHost(locked), "cuMemFreeHost: work on a stream still uses the memory");
  EXPECT_DEATH(cuModuleUnload(module), "still uses the module");
  EXPECT_DEATH(cuMemcpyDtoDAsync(memory, memory + 1, 2, stream), "overlap");
  EXPECT_DEATH(cuStreamSynchronize(nullptr), "default streams");
  EXPECT_DEATH(cuStreamSynchronize(stream), "__init_array does not list its functions");
}

} // namespace
} // namespace offcheck::testing
