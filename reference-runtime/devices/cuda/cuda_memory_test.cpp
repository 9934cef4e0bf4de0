// Pools, copies and page-locked memory.
#include "devices/cuda/testing/fixture.h"

namespace offcheck::testing {
namespace {

using CudaMemory = CudaTest;
constexpr std::size_t kLarge = 100'000;

Copy in(Address device, const void* host, std::size_t size) {
  return {device, address_of(host), size, Direction::ToDevice};
}
Copy out(void* host, Address device, std::size_t size) {
  return {device, address_of(host), size, Direction::ToHost};
}

TEST_F(CudaMemory, FreedMemoryIsUsedAgainWithoutTheDriver) {
  device().release(device().allocate(1000, MemoryKind::Device), MemoryKind::Device);
  const CallCounts calls;
  device().release(device().allocate(999, MemoryKind::Device), MemoryKind::Device);
  EXPECT_THAT(calls.made(), ElementsAre());
  device().trim();
  EXPECT_EQ(offcheck_stand_in_objects(), 0);
}

TEST_F(CudaMemory, NothingIsKeptWhenAllocationsAreTracked) {
  settings.track_allocations = true;
  for (MemoryKind kind : {MemoryKind::Device, MemoryKind::Host, MemoryKind::Shared})
    device().release(device().allocate(1000, kind), kind);
  EXPECT_EQ(offcheck_stand_in_objects(), 0);
}

TEST_F(CudaMemory, AFullGpuGivesNull) {
  shape("MEMORY", 1 << 20);
  const Address most = device().allocate(900'000, MemoryKind::Device);
  EXPECT_NE(most, 0);
  EXPECT_EQ(device().allocate(900'000, MemoryKind::Device), 0);
  for (MemoryKind kind : {MemoryKind::Device, MemoryKind::Host, MemoryKind::Shared})
    EXPECT_EQ(device().allocate(SIZE_MAX, kind), 0);
  device().release(most, MemoryKind::Device);
  EXPECT_NE(device().allocate(900'000, MemoryKind::Device), 0);
}

TEST_F(CudaMemory, HostAndSharedMemoryBelongToAllGpus) {
  for (MemoryKind kind : {MemoryKind::Host, MemoryKind::Shared}) {
    const Address address = device(0).allocate(256, kind);
    EXPECT_TRUE(device(1).can_access(address, 256));
    EXPECT_FALSE(device(1).can_access(address, 257));
    EXPECT_THAT(error_from([&] { device(1).release(address, MemoryKind::Device); }),
                HasSubstr("no such allocation"));
    device(1).release(address, kind);
  }
  EXPECT_FALSE(device().can_access(upload({1}), 1));
}

TEST_F(CudaMemory, ABatchWaitsOnce) {
  const Bytes source = pattern(200);
  Bytes back(200);
  const Address address = upload(back);
  std::vector<Copy> copies(40);
  for (std::size_t index = 0; index < 20; ++index) {
    copies[index] = in(address + 10 * index, &source[10 * index], 10);
    copies[20 + index] = out(&back[10 * index], address + 10 * index, 10);
  }
  const CallCounts calls;
  device().copy_all(copies);
  EXPECT_EQ(back, source);
  EXPECT_EQ(calls["cuStreamSynchronize"], 1);
  EXPECT_EQ(calls[stand_in::kHiddenWait], 0);
}

TEST_F(CudaMemory, ABatchMayHoldMoreThanTheStreamsBuffer) {
  const Bytes source = pattern(600'000);
  Bytes back(source.size());
  const Address address = upload(source);
  std::vector<Copy> copies;
  for (std::size_t at = 0; at < source.size(); at += 30'000)
    copies.push_back(out(&back[at], address + at, 30'000));
  device().copy_all(copies);
  EXPECT_TRUE(back == source);
}

TEST_F(CudaMemory, ABatchKeepsItsOrderForEveryMixOfSizesAndPinning) {
  const Address ones = upload(Bytes(kLarge, 1)), twos = upload(Bytes(kLarge, 2));
  for (const bool is_pinned : {false, true})
    for (const std::size_t first : {std::size_t{4}, kLarge})
      for (const std::size_t second : {std::size_t{4}, kLarge}) {
        Bytes host(kLarge);
        if (is_pinned)
          device().pin(address_of(host.data()), kLarge);
        const Address result = upload(host);
        device().copy_all(std::array{out(host.data(), ones, first), out(host.data(), twos, second),
                                     in(result, host.data(), 4)});
        EXPECT_EQ(download(result, 4), Bytes(4, 2)) << is_pinned << first << second;
        EXPECT_EQ(host.back(), second == kLarge ? 2 : first == kLarge ? 1 : 0);
        device().unpin(address_of(host.data()));
      }
}

TEST_F(CudaMemory, AFailedBatchLeavesNoWorkBehind) {
  const Address address = upload({1});
  const unsigned char two = 2;
  EXPECT_THAT(
      error_from([&] { device().copy_all(std::array{in(address, &two, 1), in(8, &two, 1)}); }),
      HasSubstr("cuMemcpyHtoDAsync failed: CUDA_ERROR_INVALID_VALUE"));
  EXPECT_EQ(load<unsigned char>(address), 2);
}

TEST_F(CudaMemory, PinsMayOverlapAndRepeatOnAnyGpu) {
  const Bytes source = pattern(kLarge);
  const Address host = address_of(source.data());
  EXPECT_FALSE(device().can_access(host + 100, 1));
  EXPECT_EQ(device(0).pin(host + 100, 100), host + 100);
  EXPECT_EQ(device(1).pin(host + 100, 100), host + 100);
  EXPECT_EQ(device(1).pin(host + 50, 250), host + 50);
  EXPECT_TRUE(device(0).can_access(host + 50, 250));
  EXPECT_FALSE(device(0).can_access(host + 50, 251));
  EXPECT_FALSE(device(0).can_access(host + 49, 2));

  // These cross three registrations, and pageable memory on either side.
  const Address address = upload(source);
  EXPECT_TRUE(download(address, kLarge) == source);
  device().fill(address, 3, kLarge);
  device().copy_out(host, address, kLarge);
  EXPECT_TRUE(source == Bytes(kLarge, 3));

  device(1).unpin(host + 50);
  EXPECT_FALSE(device(0).can_access(host + 50, 1));
  device(0).unpin(host + 100);
  EXPECT_TRUE(device(0).can_access(host + 100, 100));
  device(1).unpin(host + 100);
  EXPECT_FALSE(device(0).can_access(host + 100, 1));
}

TEST_F(CudaMemory, ConstantsAndMemoryThatIsAlreadyLockedCanBePinned) {
  const char* constant = "constant";
  device().pin(address_of(constant), 8);
  EXPECT_TRUE(device().can_access(address_of(constant), 8));
  const Address locked = device().allocate(64, MemoryKind::Host);
  EXPECT_EQ(device().pin(locked + 8, 8), locked + 8);
  device().unpin(locked + 8);
  EXPECT_TRUE(device().can_access(locked, 64));
}

TEST_F(CudaMemory, APinThatFailsHalfWayIsUndone) {
  const Bytes bytes(300);
  const Address host = address_of(bytes.data());
  device().pin(host + 100, 100);
  offcheck_stand_in_fail("cuMemHostRegister", CUDA_ERROR_OUT_OF_MEMORY, 1);
  EXPECT_THAT(error_from([&] { device().pin(host, 300); }), HasSubstr("CUDA_ERROR_OUT_OF_MEMORY"));
  EXPECT_FALSE(device().can_access(host, 1));
  EXPECT_TRUE(device().can_access(host + 100, 100));
  EXPECT_THAT(error_from([&] { device().pin(host, SIZE_MAX); }), HasSubstr("past the end"));
}

TEST_F(CudaMemory, CopiesBetweenGpusStayOffTheHost) {
  for (const int are_peers : {1, 0}) {
    shape("PEERS", are_peers);
    const Address there = upload({1, 2}, 1), here = upload({3, 4});
    const CallCounts calls;
    device().copy_from(here, device(1), there + 1, 1);
    device().copy_from(here + 1, device(1), there, 1);
    EXPECT_EQ(calls["cuMemcpyPeerAsync"], 2);
    EXPECT_EQ(calls["cuCtxEnablePeerAccess"], are_peers);
    EXPECT_EQ(download(here, 2), (Bytes{2, 1}));
    close();
  }
}

TEST_F(CudaMemory, ACopyOnOneGpuMayOverlapItself) {
  const Address address = upload({1, 2, 3, 4});
  device().copy_from(address + 1, device(), address, 3);
  EXPECT_EQ(download(address, 4), (Bytes{1, 1, 2, 3}));
}

TEST_F(CudaMemory, UnifiedMemoryNeedsAGpuThatReachesPageableMemory) {
  EXPECT_THAT(
      error_from([&] { device().use_unified_memory(); }),
      HasSubstr("requires unified_shared_memory, but device 0 (Imitated NVIDIA GPU) cannot"));
}

TEST_F(CudaMemory, WithUnifiedMemoryAnAddressOnTheDeviceMayBeTheHosts) {
  shape("PAGEABLE", 1);
  Bytes host = {1, 2, 3, 4};
  const Address address = address_of(host.data());
  EXPECT_TRUE(device().can_access(address, 4));
  EXPECT_THAT(error_from([&] { device().fill(address, 9, 1); }), HasSubstr("INVALID_VALUE"));
  device().use_unified_memory();
  device().fill(address, 9, 1);
  device().copy_in(address + 1, address + 3, 1);
  device().copy_from(address + 2, device(), upload({7}), 1);
  EXPECT_EQ(download(address, 4), (Bytes{9, 4, 7, 4}));
}

} // namespace
} // namespace offcheck::testing
