// The blocks of one device, ordered by host address. No two overlap and none is empty.
#pragma once

#include "mapping/block.h"

#include <absl/container/btree_map.h>

namespace offcheck {

class PresentTable {
public:
  PresentTable();
  ~PresentTable();
  PresentTable(const PresentTable&) = delete;
  PresentTable& operator=(const PresentTable&) = delete;

  /// The first block that ends after `address`, or null.
  Block* first_after(Address address) const {
    auto found = blocks_.upper_bound(address);
    return found == blocks_.end() ? nullptr : found->second;
  }
  /// The last block that ends at or before `address`, or null.
  Block* last_before(Address address) const;

  Block* first_overlapping(Address begin, Address end) const {
    Block* block = first_after(begin);
    return block && block->begin < end ? block : nullptr;
  }
  /// The block after `block`, if it starts before `end`.
  Block* next_overlapping(const Block& block, Address end) const {
    return block.end < end ? first_overlapping(block.end, end) : nullptr;
  }
  Block* containing(Address address) const { return first_overlapping(address, address + 1); }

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
    for_each(0, ~Address{0}, visit);
  }

  /// The range must be free.
  Block& insert(Address begin, Address end);
  void erase(Block& block);

private:
  /// Keyed by end. Key 0 holds null: the tree never empties, and so never gives up its root.
  absl::btree_map<Address, Block*> blocks_;
  std::vector<Block*> spare_;
};

} // namespace offcheck
