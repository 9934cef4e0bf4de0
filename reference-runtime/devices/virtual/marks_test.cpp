#include "devices/virtual/heap_blocks.h"
#include "devices/virtual/virtual_tracker.h"
#include "testing/helpers.h"

#include <gtest/gtest.h>

namespace offcheck::testing {
namespace {

/// One letter for each byte: dead, plain, unwritten, copied, stale, or not yet verified.
std::string letters(const Shadow& shadow, Address begin, std::size_t size) {
  std::string text;
  for (std::uint8_t each : shadow.marks({begin, size}))
    text += !(each & mark::kLive)      ? '.'
            : each == mark::kPlain     ? 'p'
            : each & mark::kUnverified ? '?'
            : each & mark::kUnwritten  ? 'u'
            : each & mark::kStale      ? 's'
                                       : 'c';
  return text;
}

TEST(GuardedArena, MarksExactlyTheBytesThatAreAskedForUntilTheyAreFreed) {
  GuardedArena arena;
  const Address address = arena.allocate(6);
  EXPECT_EQ(letters(arena.shadow(), address - 1, 8), ".pppppp.");
  arena.shadow().narrow(address, {address + 2, 3});
  EXPECT_EQ(letters(arena.shadow(), address - 1, 8), "...ppp..");
  EXPECT_FALSE(arena.is_freed(address + 2));
  EXPECT_TRUE(arena.release(address));
  EXPECT_EQ(letters(arena.shadow(), address - 1, 8), "........");
  EXPECT_TRUE(arena.is_freed(address + 2));
  EXPECT_FALSE(arena.release(address));
}

TEST(GuardedArena, KeepsNeighboursApart) {
  GuardedArena arena;
  const Address first = arena.allocate(256), second = arena.allocate(256);
  EXPECT_GE(second - first, 512);
}

TEST(GuardedArena, MarksALargeAllocationOnlyWhereItIsUsed) {
  constexpr std::size_t kSize = (std::size_t{40} << 20) + 3;
  GuardedArena arena;
  const Address address = arena.allocate(kSize), end = address + kSize;
  EXPECT_EQ(letters(arena.shadow(), end - 2, 4), "....");
  arena.shadow().catch_up({end - 1, 100});
  EXPECT_EQ(letters(arena.shadow(), end - 2, 4), "pp..");
  EXPECT_EQ(letters(arena.shadow(), address - 1, 2), "..");
  arena.shadow().catch_up({address, 1});
  EXPECT_EQ(letters(arena.shadow(), address - 1, 2), ".p");
  arena.release(address);
  EXPECT_EQ(letters(arena.shadow(), end - 2, 2) + letters(arena.shadow(), address, 2), "....");
}

TEST(GuardedArena, HoldsFreedMemoryBackWithinBounds) {
  GuardedArena arena;
  const Address first = arena.allocate(1);
  arena.release(first);
  for (std::size_t count = 1; count < GuardedArena::kMostKept; ++count)
    arena.release(arena.allocate(1));
  EXPECT_TRUE(arena.is_freed(first));
  arena.release(arena.allocate(1));
  EXPECT_EQ(arena.allocate(1), first);
}

TEST(GuardedArena, GivesUpWhatItHoldsBackBeforeItRefuses) {
  GuardedArena arena;
  const std::size_t most = arena.range().size / 4 * 3;
  EXPECT_TRUE(arena.release(arena.allocate(most)));
  EXPECT_NE(arena.allocate(most), 0);
  EXPECT_EQ(arena.allocate(most), 0);
  EXPECT_EQ(arena.allocate(SIZE_MAX), 0);
}

TEST(HeapBlocks, AreLiveFromAllocationToTheFirstFree) {
  GuardedArena arena;
  Shadow& shadow = arena.shadow();
  const Address block = arena.allocate(4096, true) + 16;
  store(block - 8, std::uint64_t{3});
  open_heap_block(shadow, block, mark::kPlain);
  EXPECT_EQ(letters(shadow, block - 1, 5), ".ppp.");
  EXPECT_EQ(describe_heap_byte(shadow, block + 5),
            "2 bytes past the end of a block of 3 bytes in the device's heap");
  EXPECT_EQ(describe_heap_byte(shadow, block - 9), "in the device's heap, outside every block");
  EXPECT_FALSE(close_heap_block(shadow, block + 1));
  EXPECT_FALSE(close_heap_block(shadow, 0x1000));
  EXPECT_TRUE(close_heap_block(shadow, block));
  EXPECT_EQ(letters(shadow, block - 1, 5), ".....");
  EXPECT_FALSE(close_heap_block(shadow, block));
}

struct Tracking : ::testing::Test, AccessListener {
  struct Original : HostOriginal {
    bool find_changes(std::size_t, std::span<std::uint8_t> before,
                      std::span<std::uint8_t> now) noexcept override {
      ++questions;
      std::ranges::copy(was, before.begin());
      std::ranges::copy(is, now.begin());
      return std::exchange(was, is) != is;
    }
    std::string was = "abcd", is = "abcd";
    int questions = 0;
  };

  Tracking() {
    tracker.start(*this);
    std::memcpy(pointer_to(address), "abcd", 4);
  }
  void accessed(const DeviceAccess&) override {}
  void faulted(const DeviceFault&) override {}
  void lost_track() override { ++losses; }
  std::string state() { return letters(memory.own.shadow(), address, 5); }
  std::string state_after_a_read() {
    tracker.kernel_begins();
    tracker.verify(memory.own.shadow(), {address + 1, 1});
    tracker.kernel_ended();
    return state();
  }

  GuardedArena host;
  DeviceMemory memory{host};
  VirtualTracker tracker{memory};
  Address address = memory.own.allocate(4);
  std::shared_ptr<Original> original = std::make_shared<Original>();
  int losses = 0;
};

TEST_F(Tracking, CopiesChangeOnlyTheirOwnLiveBytes) {
  tracker.set_unwritten(address, 3);
  tracker.set_filled(address + 1, 1);
  EXPECT_EQ(state(), "ucup.");
  EXPECT_EQ(tracker.find_unsaved(address, 4).first, address + 3);
  const Address other = memory.own.allocate(4);
  tracker.set_like(other, 4, tracker, address);
  EXPECT_EQ(state() + letters(memory.own.shadow(), other, 5), "ucuc.ucup.");
  tracker.set_saved(other, 4);
  EXPECT_EQ(tracker.find_unsaved(other, 4).count, 0);
  tracker.set_filled(address, 400);
  EXPECT_EQ(state(), "cccc.");
}

TEST_F(Tracking, AByteIsStaleWhileTheHostHasANewerValue) {
  tracker.set_filled(address, 4);
  tracker.watch(address, 4, original);
  EXPECT_EQ(state_after_a_read(), "cccc.");
  original->is = "aXYd";
  EXPECT_EQ(state_after_a_read(), "cssc.");
  original->is = "abYd";
  EXPECT_EQ(state_after_a_read(), "ccsc.");
  tracker.set_filled(address + 2, 1);
  EXPECT_EQ(state_after_a_read(), "cccc.");
}

TEST_F(Tracking, KernelsThatDoNotTouchAMappingCostItNothing) {
  tracker.watch(address, 4, original);
  tracker.kernel_begins();
  tracker.kernel_ended();
  EXPECT_EQ(state(), "????.");
  tracker.unwatch(address);
  EXPECT_EQ(state_after_a_read(), "?p??.");
  EXPECT_EQ(original->questions, 0);
}

TEST_F(Tracking, MarksAreNotResetUnderAKernelThatIsRunning) {
  tracker.kernel_begins();
  tracker.watch(address, 4, original);
  tracker.kernel_begins();
  EXPECT_EQ(state(), "pppp.");
}

TEST_F(Tracking, AnImageWithoutMarksEndsItOnce) {
  tracker.give_up();
  tracker.give_up();
  tracker.set_unwritten(address, 4);
  EXPECT_EQ(state(), "pppp.");
  EXPECT_EQ(tracker.find_unsaved(address, 4).count, 0);
  EXPECT_EQ(losses, 1);
}

} // namespace
} // namespace offcheck::testing
