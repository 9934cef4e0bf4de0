#include "devices/memory_pool.h"

#include <gtest/gtest.h>
#include <numeric>
#include <utility>

namespace offcheck {
namespace {

/// A pool over addresses that are never used, so that any size can be asked for.
class MemoryPoolTest : public ::testing::Test {
protected:
  std::size_t taken() const {
    return std::accumulate(pieces.begin(), pieces.end(), std::size_t{0},
                           [](std::size_t sum, const auto& piece) { return sum + piece.second; });
  }

  std::size_t room = SIZE_MAX;
  Address next = 0x1000;
  std::map<Address, std::size_t> pieces;
  MemoryPool pool{{.allocate = [this](std::size_t size) -> Address {
                     if (size > room - taken())
                       return 0;
                     pieces[next] = size;
                     return std::exchange(next, next + size);
                   },
                   .release = [this](Address address) { EXPECT_EQ(pieces.erase(address), 1); }},
                  4096};
};

TEST_F(MemoryPoolTest, FreedMemoryServesTheNextAllocationOfItsSize) {
  const Address first = pool.allocate(1000);
  ASSERT_TRUE(pool.release(first));
  EXPECT_NE(pool.allocate(2000), first);
  EXPECT_EQ(pool.allocate(990), first);
  EXPECT_EQ(pieces.size(), 2);
}

TEST_F(MemoryPoolTest, APieceIsLargeEnoughAndWastesLittle) {
  for (std::size_t size : {0, 1, 256, 257, 1025, 4097, 1000000, (16 << 20) - 1, (16 << 20) + 1}) {
    const std::size_t given = pieces.at(pool.allocate(size));
    EXPECT_GE(given, std::max<std::size_t>(size, 1));
    EXPECT_LE(given, size + std::max<std::size_t>(size / 4, 256));
  }
}

TEST_F(MemoryPoolTest, KeepsNoMoreThanItsCapacity) {
  const std::array addresses = {pool.allocate(2048), pool.allocate(2048), pool.allocate(2048)};
  for (Address address : addresses)
    pool.release(address);
  EXPECT_EQ(taken(), 4096);
  EXPECT_TRUE(pool.trim());
  EXPECT_EQ(taken(), 0);
  EXPECT_FALSE(pool.trim());
}

TEST_F(MemoryPoolTest, GivesIdleMemoryBackBeforeItGivesUp) {
  room = 4096;
  pool.release(pool.allocate(3072));
  EXPECT_NE(pool.allocate(2048), 0);
  EXPECT_EQ(pool.allocate(3072), 0);
  EXPECT_EQ(pool.allocate(SIZE_MAX), 0);
  EXPECT_EQ(taken(), 2048);
}

TEST_F(MemoryPoolTest, KnowsWhatIsInUse) {
  const Address address = pool.allocate(512);
  EXPECT_TRUE(pool.holds(address + 500, 12));
  EXPECT_FALSE(pool.holds(address + 500, 13));
  EXPECT_FALSE(pool.holds(address - 1, 2));
  EXPECT_FALSE(pool.release(address + 16));
  EXPECT_TRUE(pool.release(address));
  EXPECT_FALSE(pool.holds(address, 1));
  EXPECT_FALSE(pool.release(address));
}

} // namespace
} // namespace offcheck
