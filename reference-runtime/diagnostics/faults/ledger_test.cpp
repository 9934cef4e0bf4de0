#include "diagnostics/faults/leaks.h"

#include <gtest/gtest.h>

namespace offcheck {
namespace {

using Ground = DeviceFault::Ground;
constexpr Address kAt = 0x100000;

Record allocation(Address address, std::size_t size, int device = 0) {
  return {.device = device, .address = address, .size = size};
}

Record mapping(Address address, std::size_t size, Address host, const char* name) {
  return {0,
          address,
          size,
          Origin::Mapped,
          MemoryKind::Device,
          host,
          name,
          Site{.location = ";a.c;main;12;1;;"}};
}

class Records : public ::testing::Test {
protected:
  bool release(Address address, int device = 0, MemoryKind kind = MemoryKind::Device) {
    return ledger.free_allocation(device, address, kind, {}).has_value();
  }
  std::vector<Address> addresses() const {
    std::vector<Address> all;
    ledger.for_each([&](const Record& record) { all.push_back(record.address); });
    return all;
  }
  std::string judge(const BadAccess& access) const {
    const Verdict verdict = judge_access(access, {ledger, present});
    return verdict.name + verdict.details;
  }
  std::string name_free(Address address) const {
    return judge_free(0, address, MemoryKind::Device, {ledger, present}).name;
  }

  Ledger ledger{3};
  std::vector<Record> present;
};

TEST_F(Records, ARefusedFreeChangesNothing) {
  ledger.add(allocation(kAt, 32));
  EXPECT_FALSE(release(kAt + 1));
  EXPECT_FALSE(release(kAt, 1));
  EXPECT_FALSE(release(kAt, 0, MemoryKind::Host));
  EXPECT_TRUE(release(kAt));
  EXPECT_FALSE(release(kAt));
}

TEST_F(Records, HostMemoryGoesBackToTheDeviceThatGaveIt) {
  ledger.add({.device = 2, .address = kAt, .size = 8, .kind = MemoryKind::Host});
  EXPECT_EQ(ledger.free_allocation(0, kAt, MemoryKind::Host, {}), 2);
}

TEST_F(Records, NewMemoryReplacesAllThatItOverlapsAndNoMore) {
  for (Address address = kAt; address < kAt + 80; address += 16)
    ledger.add(allocation(address, 16));
  ledger.add(allocation(kAt + 24, 40));
  EXPECT_EQ(addresses(), (std::vector<Address>{kAt, kAt + 24, kAt + 64}));
  ledger.add(allocation(kAt, 25));
  EXPECT_EQ(addresses(), (std::vector<Address>{kAt, kAt + 64}));
}

TEST_F(Records, OnlyTheLastFreesAreKept) {
  for (Address address = kAt; address < kAt + 5; ++address) {
    ledger.add(allocation(address, 1));
    ASSERT_TRUE(release(address));
  }
  EXPECT_EQ(addresses(), (std::vector<Address>{kAt + 2, kAt + 3, kAt + 4}));
}

TEST_F(Records, ForgettingAFreeSparesALaterUseOfItsAddress) {
  for (int pass = 0; pass < 10; ++pass) {
    ledger.add(allocation(kAt, 8));
    ASSERT_TRUE(release(kAt));
    EXPECT_EQ(name_free(kAt), "double free");
  }
  ledger.add(allocation(kAt, 8));
  for (Address address = kAt + 8; address < kAt + 16; ++address) {
    ledger.add(allocation(address, 1));
    ASSERT_TRUE(release(address));
  }
  EXPECT_TRUE(release(kAt));
}

TEST_F(Records, AMappingThatTookAFreedAddressUnseenIsNotCalledFreed) {
  ledger.add(allocation(kAt, 32));
  ASSERT_TRUE(release(kAt));
  present = {mapping(kAt, 16, 0x900000, "a")};
  EXPECT_EQ(name_free(kAt), "invalid free");
  EXPECT_EQ(judge_access({0, kAt + 12, 8}, {ledger, present}).name, "out of bounds");
}

TEST_F(Records, AnOverrunIsCountedFromTheNearerAllocation) {
  ledger.add(mapping(kAt, 32, 0x900000, ";a[0:8];a.c;5;7;;"));
  ledger.add(allocation(kAt + 96, 8));
  const std::string history = " 'a[0:8]' (32 bytes at 0x100000)\n  declared at a.c:5\n"
                              "  mapped at a.c:12:1";
  EXPECT_EQ(judge({0, kAt + 33, 4}),
            "out of bounds\n  0x100021 is 1 byte past the end of" + history);
  EXPECT_EQ(judge({0, kAt + 28, 8}),
            "out of bounds\n  the 8 bytes at 0x10001c reach 4 bytes past the end of" + history);
  EXPECT_EQ(judge({0, kAt + 92, 4}), "out of bounds\n  0x10005c is 4 bytes before the start of an "
                                     "allocation of 8 bytes at 0x100060");
}

TEST_F(Records, APageGoesWithTheAllocationThatEndsBeforeIt) {
  present = {mapping(kAt, 3000, 0x900000, "a"), mapping(kAt + 8192, 8, 0xa00000, "b")};
  EXPECT_EQ(judge({0, kAt + 4096, 4096}),
            "out of bounds\n  0x101000 is 1096 bytes past the end of 'a' (3000 bytes at 0x100000)"
            "\n  mapped at a.c:12:1");
}

TEST_F(Records, APageThatHeldAFreedAllocationIsAUseAfterFree) {
  ledger.add(allocation(kAt + 256, 8));
  ASSERT_TRUE(release(kAt + 256));
  EXPECT_EQ(judge({0, kAt, 4096}), "use after free\n  the 4096 bytes at 0x100000 overlap an "
                                   "allocation of 8 bytes at 0x100100");
}

TEST_F(Records, WhatTheDeviceKnowsOverrulesAnOldRecord) {
  ledger.add(allocation(kAt, 32));
  ledger.add(allocation(kAt + 32, 32));
  ASSERT_TRUE(release(kAt + 32));
  EXPECT_EQ(judge({0, kAt + 32, 4, Ground::Unallocated}),
            "out of bounds\n  0x100020 is 0 bytes past the end of an allocation of 32 bytes at "
            "0x100000");
  EXPECT_EQ(judge({0, 2 * kAt, 4, Ground::Freed}),
            "use after free\n  its record is no longer kept");
}

TEST_F(Records, AWildAddressIsPutDownToNothing) {
  ledger.add(allocation(kAt, 32));
  EXPECT_EQ(judge({0, 0x7000000, 4}),
            "memory fault\n  0x7000000 is near no allocation that is known");
  EXPECT_EQ(judge({0, 0x7000000, 4, Ground::Unknown, true}),
            "access to host memory\n  0x7000000 is not mapped to device 0");
  EXPECT_EQ(judge({0, 24, 4}), "null pointer");
}

TEST_F(Records, AMappingThatTakesNoMemoryLeaksToo) {
  present = {mapping(kAt, 8, kAt, "shared")};
  EXPECT_EQ(describe_leaks({ledger, present}),
            std::vector<std::string>{"leak: 'shared' (8 bytes at 0x100000) is still mapped on "
                                     "device 0\n  mapped at a.c:12:1"});
}

} // namespace
} // namespace offcheck
