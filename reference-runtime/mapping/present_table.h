// The blocks of one device, ordered by host address. No two overlap and none is empty.
//
// They are kept in sorted pages under one sorted index. A search is two binary searches with no
// branch to mispredict, and a miss never touches a block.
#pragma once

#include "mapping/block.h"

namespace offcheck {

class PresentTable {
public:
  PresentTable();
  ~PresentTable();
  PresentTable(const PresentTable&) = delete;
  PresentTable& operator=(const PresentTable&) = delete;

  Block* first_overlapping(Address begin, Address end) const {
    const auto [page, row] = locate(begin);
    const Page& found = *pages_[page];
    return row < found.count && found.rows[row].begin < end ? found.rows[row].block : nullptr;
  }
  /// The block after `block`, if it starts before `end`.
  Block* next_overlapping(const Block& block, Address end) const {
    return block.end < end ? first_overlapping(block.end, end) : nullptr;
  }
  Block* containing(Address address) const { return first_overlapping(address, address + 1); }

  /// The first block that ends after `address`, or null.
  Block* first_after(Address address) const { return first_overlapping(address, kHighest); }
  /// The last block that ends at or before `address`, or null.
  Block* last_before(Address address) const;

  /// Calls `visit` with each block that overlaps the range, in order. It may erase that block.
  template <typename Visitor>
  void for_each(Address begin, Address end, Visitor visit) const {
    for (Block* block = first_overlapping(begin, end); block;) {
      Block* next = next_overlapping(*block, end);
      visit(*block);
      block = next;
    }
  }
  template <typename Visitor>
  void for_each(Visitor visit) const {
    for_each(0, kHighest, visit);
  }

  /// The range must be free.
  Block& insert(Address begin, Address end);
  void erase(Block& block);

private:
  static constexpr Address kHighest = ~Address{0};
  static constexpr std::size_t kPageRows = 64;

  struct Row {
    Address begin;
    Block* block;
  };
  struct Page {
    std::size_t count = 0;
    std::array<Address, kPageRows> ends;
    std::array<Row, kPageRows> rows;
  };
  struct Position {
    std::size_t page, row;
  };

  /// How many of the sorted keys are not above `address`.
  static std::size_t count_up_to(const Address* keys, std::size_t count, Address address) {
    if (count == 0)
      return 0;
    const Address* first = keys;
    for (; count > 1; count -= count / 2)
      first += (count / 2) & -static_cast<std::size_t>(first[count / 2 - 1] <= address);
    return first - keys + (*first <= address);
  }

  /// Of the first block that ends after `address`; past the end of the last page if none does.
  Position locate(Address address) const {
    const std::size_t page = count_up_to(page_ends_.data(), page_ends_.size(), address);
    return {page, count_up_to(pages_[page]->ends.data(), pages_[page]->count, address)};
  }

  Position make_room(Position position);

  /// No page is empty, unless it is the only one.
  std::vector<std::unique_ptr<Page>> pages_;
  /// Where the last block of each page but the last ends.
  std::vector<Address> page_ends_;
  std::vector<std::unique_ptr<Block>> spare_blocks_;
};

} // namespace offcheck
