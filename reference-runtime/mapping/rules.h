// OpenMP's mapping rules: what one construct does to a present table, and what must then be copied.
// They take no lock and touch no device.
//
// The rules go by addresses alone. A struct's members fall in the block of the item that spans
// them, so no item needs to know its parent, and the order of items does not matter. A block's
// count changes at most once per construct, however many items fall in it.
//
// A broken rule throws Error and leaves the table half changed; the program is about to end.
#pragma once

#include "mapping/map_item.h"
#include "mapping/plan.h"
#include "mapping/present_table.h"

namespace offcheck {

struct Construct {
  PresentTable& table;
  std::span<MapItem> items;
  std::uint64_t number; ///< Above that of every earlier construct on this table.
  bool unified_memory;

  bool created(const Block& block) const { return block.created_by == number; }
};

/// The first half of entry: gives each Storage item that has a size its `block`. A block that is
/// new has no `device` address yet, unless it is Shared or its item is kPlaced.
void place_items(const Construct& construct);

/// The second half, once those have memory: counts, copies, attaches, and sets each `device`.
void plan_entry(const Construct& construct, Plan& plan);

void plan_exit(const Construct& construct, Plan& plan);
void plan_update(const Construct& construct, Plan& plan);

/// The block that an item overlaps, or null. If only part of the item was present before the
/// construct, that part is the one that the region is to see.
Block* find_block(const Construct& construct, const MapItem& item);

/// Throws the Error for an item with the `present` modifier that is not.
[[noreturn]] void fail_not_present(const MapItem& item);

} // namespace offcheck
