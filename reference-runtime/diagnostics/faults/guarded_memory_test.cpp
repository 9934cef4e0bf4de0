#include "diagnostics/faults/guarded_memory.h"
#include "diagnostics/faults/verdict.h"
#include "testing/helpers.h"

#include <gtest/gtest.h>

namespace offcheck::testing {
namespace {

using Ground = DeviceFault::Ground;

TEST(GuardedMemory, APieceEndsAtAGuardAndIsUnreadableOnceFreed) {
  GuardedMemory memory;
  const Address piece = memory.allocate(4096 + 48);
  EXPECT_TRUE(is_readable(piece) && is_readable(piece + 4096 + 47));
  EXPECT_FALSE(is_readable(piece + 4096 + 48));
  EXPECT_EQ(memory.ground_at(piece), Ground::Unknown);
  EXPECT_EQ(memory.ground_at(piece - 1), Ground::Unallocated);
  ASSERT_TRUE(memory.release(piece));
  EXPECT_FALSE(is_readable(piece));
  EXPECT_EQ(memory.ground_at(piece), Ground::Freed);
  EXPECT_FALSE(memory.release(piece));
}

TEST(GuardedMemory, AWriteToThePaddingIsFound) {
  GuardedMemory memory;
  const Address used = memory.allocate(64) + 16;
  memory.narrow(used, 21);
  std::memset(pointer_to(used), 1, 21);
  EXPECT_EQ(memory.find_damage(used), std::nullopt);
  store<char>(used - 3, 1);
  EXPECT_EQ(memory.find_damage(used), used - 3);
  store<char>(used + 21, 1);
  EXPECT_EQ(memory.find_damage(used + 5), used + 21);
}

TEST(GuardedMemory, LivePiecesAndTheQuarantineAreBounded) {
  GuardedMemory memory(3, 2);
  EXPECT_EQ(memory.allocate(SIZE_MAX), 0);
  const std::array pieces = {memory.allocate(8), memory.allocate(8), memory.allocate(8)};
  EXPECT_EQ(memory.allocate(8), 0);
  for (Address piece : pieces)
    ASSERT_TRUE(memory.release(piece));
  EXPECT_EQ(memory.ground_at(pieces[0]), Ground::Unknown);
  EXPECT_EQ(memory.ground_at(pieces[1]), Ground::Freed);
  EXPECT_NE(memory.allocate(8), 0);
}

} // namespace
} // namespace offcheck::testing
