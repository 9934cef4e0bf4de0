// The blocks of one device, ordered by host address. No two overlap and none is empty.
//
// They are kept in sorted pages under one sorted index. A search is two searches of an array
// with no branch on the keys, and a miss never touches a block.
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
    return row < found.count && found.begins[row] < end ? found.blocks[row] : nullptr;
  }
  /// Reads less memory than containing().
  bool holds(Address address) const {
    const auto [page, row] = locate(address);
    return row < pages_[page]->count && pages_[page]->begins[row] <= address;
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
  static constexpr std::size_t kPageRows = 32, kCacheLine = 64;

  struct Page {
    std::size_t count = 0;
    std::array<Address, kPageRows> ends;
    std::array<Address, kPageRows> begins;
    std::array<Block*, kPageRows> blocks;

    /// Copies rows from this page or another.
    void move_rows(std::size_t to, const Page& source, std::size_t from, std::size_t rows);
  };
  struct Position {
    std::size_t page, row;
  };

  /// How many of the sorted keys are not above `address`. Each pass makes three comparisons that do
  /// not wait for each other, and keeps a quarter of the keys.
  static std::size_t count_up_to(const Address* keys, std::size_t count, Address address) {
    const Address* first = keys;
    while (count >= 4) {
      const std::size_t quarter = count / 4;
      first += quarter * (std::size_t{first[quarter - 1] <= address} +
                          std::size_t{first[2 * quarter - 1] <= address} +
                          std::size_t{first[3 * quarter - 1] <= address});
      count -= 3 * quarter;
    }
    std::size_t found = first - keys;
    for (std::size_t index = 0; index < count; ++index)
      found += first[index] <= address;
    return found;
  }

  /// Of the first block that ends after `address`; past the end of the last page if none does.
  Position locate(Address address) const {
    const std::size_t page = page_ends_.empty() ? 0 : find_page(address);
    return {page, count_up_to(pages_[page]->ends.data(), pages_[page]->count, address)};
  }

  std::size_t find_page(Address address) const;
  Position make_room(Position position);

  /// No page is empty, unless it is the only one.
  std::vector<std::unique_ptr<Page>> pages_;
  /// Where the last block of each page but the last ends.
  std::vector<Address> page_ends_;
  /// A mapper goes back and forth between an array of structs and what they point to.
  mutable std::array<std::size_t, 2> recent_pages_{};
  std::vector<std::unique_ptr<Block>> spare_blocks_;
};

} // namespace offcheck
