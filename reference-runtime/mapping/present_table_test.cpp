#include "mapping/present_table.h"

#include <gtest/gtest.h>
#include <map>
#include <random>

namespace offcheck {
namespace {

constexpr Address kSlots = 3000, kPitch = 16;

/// Where blocks end, by where they begin.
using Blocks = std::map<Address, Address>;

Address begin_of(const Block* block) {
  return block ? block->begin : 0;
}

void expect_same_answers(const PresentTable& table, const Blocks& blocks, Address address) {
  const auto after = blocks.upper_bound(address);
  auto before = after == blocks.begin() ? blocks.end() : std::prev(after);
  const bool inside = before != blocks.end() && address < before->second;
  ASSERT_EQ(table.holds(address), inside) << address;
  ASSERT_EQ(begin_of(table.containing(address)), inside ? before->first : 0) << address;
  const auto first_after = inside ? before : after;
  ASSERT_EQ(begin_of(table.first_after(address)),
            first_after == blocks.end() ? 0 : first_after->first);
  ASSERT_EQ(begin_of(table.last_before(address)),
            first_after == blocks.begin() ? 0 : std::prev(first_after)->first);
}

// Enough blocks for a hundred pages, which fill and split, and then empty and go.
TEST(PresentTable, AgreesWithAnOrderedMapAsItGrowsAndShrinks) {
  PresentTable table;
  Blocks blocks;
  std::mt19937 random(1); // NOLINT(bugprone-random-generator-seed): a failure must repeat.
  auto set_slot = [&](Address slot, bool wanted) {
    const Address begin = (slot + 1) * kPitch;
    if (wanted && !blocks.contains(begin))
      table.insert(begin, blocks[begin] = begin + 1 + random() % kPitch);
    else if (!wanted && blocks.erase(begin))
      table.erase(*table.containing(begin));
    for (Address address : {begin - 1, begin, begin + kPitch, random() % ((kSlots + 2) * kPitch)})
      expect_same_answers(table, blocks, address);
  };

  for (bool wanted : {true, false}) {
    for (Address slot = 0; slot < kSlots; ++slot)
      set_slot(slot, wanted);
    for (Address step = 0; step < 3 * kSlots; ++step)
      set_slot(random() % kSlots, random() % 8 == 0 ? wanted : !wanted);
    for (Address slot = kSlots; slot-- > 0;)
      set_slot(slot, wanted);

    Blocks listed;
    table.for_each([&](const Block& block) { listed[block.begin] = block.end; });
    EXPECT_EQ(listed, blocks);
    EXPECT_EQ(listed.size(), wanted ? kSlots : 0);
  }
}

} // namespace
} // namespace offcheck
