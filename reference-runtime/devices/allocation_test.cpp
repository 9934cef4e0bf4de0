#include "devices/allocation.h"
#include "testing/fake_device.h"

#include <gtest/gtest.h>

namespace offcheck::testing {
namespace {

/// Hands out one address, with no memory behind it.
struct PlacingDevice : FakeDevice {
  Address allocate(std::size_t size, MemoryKind) override {
    asked = size;
    return next;
  }
  Address next = 0;
  std::size_t asked = 0;
};

TEST(AllocateLike, KeepsTheAlignmentOfTheSectionAndItsBaseWithinTheAllocation) {
  PlacingDevice device;
  for (std::size_t alignment : {1, 8, 16, 32, 64, 256})
    for (std::size_t offset : {0, 1, 4, 24, 64, 200})
      for (std::size_t size : {1, 24, 256, 1000})
        for (device.next = 0x7000; device.next < 0x7100; device.next += kAllocationAlignment) {
          const Address base = 0x10000 + alignment, begin = base + offset;
          const Allocation copy = allocate_like(device, base, begin, size);
          // No type is taken to need more than its own size, or than the widest vector.
          const std::size_t needed = size >= alignment ? alignment : 64;
          ASSERT_EQ(copy.handle, device.next);
          ASSERT_EQ((copy.address - offset) % std::min(needed, alignment), 0);
          ASSERT_EQ(copy.address % std::min<std::size_t>(begin & -begin, 64), 0);
          ASSERT_GE(copy.address, copy.handle);
          ASSERT_LE(copy.address + size, copy.handle + device.asked);
        }
}

TEST(AllocateLike, DoesNotGiveASmallObjectAWholePage) {
  PlacingDevice device;
  device.next = 0x7010;
  allocate_like(device, 0x10000, 0x10000, 8);
  EXPECT_LE(device.asked, 8 + 64);
}

TEST(AllocateLike, ReportsLackOfRoomAndSizesThatWouldOverflow) {
  PlacingDevice device;
  EXPECT_EQ(allocate_like(device, 0x1008, 0x1008, 8).handle, 0);
  device.next = 0x7000;
  EXPECT_EQ(allocate_like(device, 0x1008, 0x1008, SIZE_MAX - 4).handle, 0);
}

} // namespace
} // namespace offcheck::testing
