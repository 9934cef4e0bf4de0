// Memory and copies, beyond what the contract of all devices asks.
#include "devices/hsa/testing/fixtures.h"
#include "testing/threads.h"

namespace offcheck::hsa {
namespace {

using Bytes = std::vector<unsigned char>;
constexpr char kCopy[] = "hsa_amd_memory_async_copy", kAllocate[] = "hsa_amd_memory_pool_allocate";
constexpr std::size_t kMiB = 1 << 20;

Bytes pattern(std::size_t size, int seed = 0) {
  Bytes bytes(size);
  for (std::size_t index = 0; index < size; index += index < 4096 ? 1 : 4093)
    bytes[index] = static_cast<unsigned char>((index + seed) % 251 + 1);
  return bytes;
}

class HsaMemory : public BackEndTest {
protected:
  Address upload(const Bytes& bytes, std::size_t index = 0) {
    const Address address = allocate(bytes.size(), MemoryKind::Device, index);
    device(index).copy_in(address, address_of(bytes.data()), bytes.size());
    return address;
  }
  Bytes download(Address address, std::size_t size) {
    Bytes bytes(size);
    device().copy_out(address_of(bytes.data()), address, size);
    return bytes;
  }
  static long calls_during(const char* call, absl::FunctionRef<void()> work) {
    const long before = calls(call);
    work();
    return calls(call) - before;
  }
};

TEST_F(HsaMemory, FreedMemoryIsUsedAgainUnlessAllocationsAreTracked) {
  for (bool tracks : {false, true}) {
    stop();
    settings.track_allocations = tracks;
    start();
    for (MemoryKind kind : {MemoryKind::Device, MemoryKind::Host}) {
      device().release(device().allocate(100, kind), kind);
      EXPECT_EQ(calls_during(kAllocate, [&] { allocate(100, kind); }), tracks ? 1 : 0);
    }
  }
}

TEST_F(HsaMemory, WithNoRoomItGivesBackWhatItKeepsAndThenNull) {
  set("OFFCHECK_STAND_IN_MEMORY", "0x400000");
  start();
  device().release(device().allocate(2 * kMiB, MemoryKind::Device), MemoryKind::Device);
  EXPECT_NE(allocate(3 * kMiB), 0);
  EXPECT_EQ(allocate(2 * kMiB), 0);
  EXPECT_EQ(allocate(SIZE_MAX), 0);
  fail_once("hsa_amd_agents_allow_access", HSA_STATUS_ERROR_OUT_OF_RESOURCES);
  EXPECT_EQ(allocate(100, MemoryKind::Host), 0);
  EXPECT_EQ(error_from([&] { device().release(0x1000, MemoryKind::Device); }),
            "device 0 cannot free 0x1000: it has no such allocation");
}

TEST_F(HsaMemory, ALongCopyOfPageableMemoryGoesThroughAFewBuffers) {
  start();
  const Bytes bytes = pattern(9 * kMiB + 5);
  const long allocations =
      calls_during(kAllocate, [&] { EXPECT_TRUE(download(upload(bytes), bytes.size()) == bytes); });
  EXPECT_EQ(allocations, 1 + 4 + 1);
}

TEST_F(HsaMemory, ABatchKeepsItsOrderWhereThatCanBeSeen) {
  start();
  const Address memory = upload({0, 0, 0, 0});
  const Address other = upload({0, 0});
  const Bytes whole = {1, 2, 3, 4}, patch = {9};
  Bytes relay(2);
  device().copy_all(std::array{Copy{memory, address_of(whole.data()), 4, Direction::ToDevice},
                               Copy{memory + 1, address_of(patch.data()), 1, Direction::ToDevice},
                               Copy{memory, address_of(patch.data()), 0, Direction::ToDevice},
                               Copy{memory, address_of(relay.data()), 2, Direction::ToHost},
                               Copy{other, address_of(relay.data()), 2, Direction::ToDevice}});
  EXPECT_EQ(download(memory, 4), (Bytes{1, 9, 3, 4}));
  EXPECT_EQ(download(other, 2), (Bytes{1, 9}));
}

TEST_F(HsaMemory, ABatchHasSixteenCopiesUnderWayAtOnce) {
  start();
  const Bytes bytes = pattern(100);
  const Address memory = allocate(bytes.size());
  std::vector<Copy> copies(bytes.size());
  for (std::size_t index = 0; index < bytes.size(); ++index)
    copies[index] = {memory + index, address_of(&bytes[index]), 1, Direction::ToDevice};
  EXPECT_EQ(calls_during("hsa_signal_create", [&] { device().copy_all(copies); }), 16);
  EXPECT_EQ(download(memory, bytes.size()), bytes);
}

TEST_F(HsaMemory, PinnedMemoryIsCopiedInPlaceAtTheGpusAddress) {
  set("OFFCHECK_STAND_IN_LOCK_ALIASES", "1");
  start();
  const Bytes bytes = pattern(3 * kMiB);
  const Address host = address_of(bytes.data()), memory = allocate(bytes.size());
  EXPECT_NE(device().pin(host, bytes.size()), host);
  EXPECT_FALSE(device().can_access(host, 1));
  EXPECT_EQ(calls_during(kCopy, [&] { device().copy_in(memory, host + 7, 2 * kMiB); }), 1);
  device().unpin(host);
  EXPECT_EQ(download(memory, 2), (Bytes{8, 9}));
}

TEST_F(HsaMemory, APinInsideALockSharesItUntilTheLastIsGone) {
  start();
  const Bytes bytes(100);
  const Address host = address_of(bytes.data());
  EXPECT_EQ(calls_during("hsa_amd_memory_lock",
                         [&] {
                           EXPECT_EQ(device(0).pin(host, 50), host);
                           EXPECT_EQ(device(1).pin(host + 10, 5), host + 10);
                         }),
            1);
  EXPECT_EQ(error_from([&] { device().pin(host, 100); }),
            format("100 bytes at %#zx cannot be pinned while the first 50 of them are", host));
  device(0).unpin(host);
  EXPECT_TRUE(device(1).can_access(host + 10, 5));
  device(1).unpin(host + 10);
  EXPECT_FALSE(device(1).can_access(host + 10, 5));

  const Address own = allocate(100, MemoryKind::Host);
  EXPECT_EQ(device(1).pin(own, 100), own);
  device(1).unpin(own);
}

TEST_F(HsaMemory, FillTakesAnyAlignmentAndAlsoAGlobal) {
  start_with_image();
  const Address memory = allocate(24);
  for (std::size_t offset = 0; offset < 4; ++offset)
    for (std::size_t size : {0, 1, 7, 8, 9, 10, 11, 19}) {
      Bytes expected = pattern(24);
      device().copy_in(memory, address_of(expected.data()), expected.size());
      std::fill_n(&expected[offset], size, 0xFE);
      device().fill(memory + offset, 0xFE, size);
      ASSERT_EQ(download(memory, 24), expected) << offset << " " << size;
    }
  const Address global = image->find_global("values").value_or(Global{}).address;
  device().fill(global + 1, 5, 9);
  EXPECT_EQ(download(global, 11), (Bytes{11, 5, 5, 5, 5, 5, 5, 5, 5, 5, 0}));
}

TEST_F(HsaMemory, PeersCopyDirectlyIfTheyCanBeAllowedTo) {
  const auto copies_for_peer = [&](bool mapping_fails) {
    stop();
    start();
    const Address here = upload({1, 2, 3}), there = upload({4, 5, 6}, 1);
    if (mapping_fails)
      fail_once("hsa_amd_agents_allow_access", HSA_STATUS_ERROR_OUT_OF_RESOURCES);
    const long count =
        calls_during(kCopy, [&] { device().copy_from(here + 1, device(1), there + 1, 2); });
    EXPECT_EQ(download(here, 3), (Bytes{1, 5, 6}));
    return count;
  };
  EXPECT_EQ(copies_for_peer(false), 1);
  EXPECT_EQ(copies_for_peer(true), 2);
  set("OFFCHECK_STAND_IN_PEERS", "0");
  EXPECT_EQ(copies_for_peer(false), 2);
}

TEST_F(HsaMemory, ACopyOntoItselfMovesTheBytes) {
  start();
  const Address memory = upload({1, 2, 3, 4});
  device().copy_from(memory + 1, device(), memory, 3);
  EXPECT_EQ(download(memory, 4), (Bytes{1, 1, 2, 3}));
  const Address shared = allocate(4, MemoryKind::Shared);
  device().copy_out(shared, memory, 4);
  device().copy_in(shared, shared + 1, 3);
  EXPECT_EQ(download(shared, 4), (Bytes{1, 2, 3, 3}));
}

TEST_F(HsaMemory, ThreadsMayAllocateAndCopyAtOnce) {
  start();
  testing::run_threads(4, [&](int thread) {
    for (int round = 0; round < 50; ++round) {
      const Bytes bytes = pattern(100 + round, thread);
      const Address memory = device().allocate(bytes.size(), MemoryKind::Device);
      device().copy_in(memory, address_of(bytes.data()), bytes.size());
      EXPECT_EQ(download(memory, bytes.size()), bytes);
      device().release(memory, MemoryKind::Device);
    }
  });
}

} // namespace
} // namespace offcheck::hsa
