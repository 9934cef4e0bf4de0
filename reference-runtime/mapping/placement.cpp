#include "diagnostics/error.h"
#include "diagnostics/source_names.h"
#include "mapping/rules.h"

namespace offcheck {
namespace {

bool needs_a_block(const MapItem& item) {
  return item.role == Role::Storage && item.size != 0;
}

Block& create(const Construct& construct, const MapItem& item, Address begin, Address end) {
  Block& block = construct.table.insert(begin, end);
  block.base = item.base;
  block.name = item.name;
  block.created_by = construct.number;
  if (item.has(kPlaced))
    block.device = item.device + (begin - item.base);
  return block;
}

[[noreturn]] void fail_extends(const MapItem& item, const Block& block) {
  fail("cannot map %s: it overlaps %s, which is already mapped, and mapped storage cannot grow",
       describe_storage(item.name, item.begin, item.size).c_str(),
       describe_storage(block.name, block.begin, block.end - block.begin).c_str());
}

/// Places an item that overlaps `first` without lying inside it. Returns whether blocks that this
/// construct made have been replaced by a larger one.
[[gnu::noinline]] bool place_overlapping(const Construct& construct, MapItem& item, Block& first) {
  Block* older = nullptr;
  std::size_t older_count = 0;
  bool all_shared = true;
  Address end = item.end();
  construct.table.for_each(item.begin, item.end(), [&](Block& block) {
    end = std::max(end, block.end);
    if (!construct.created(block)) {
      ++older_count;
      older = older ? older : &block;
      all_shared &= block.kind == BlockKind::Shared;
    }
  });

  // enter data map(a[2:4]), then a target region that uses `a` without naming it.
  if (older_count == 1 && item.has(kImplicit)) {
    item.block = older;
    return false;
  }
  if (item.has(kPresent))
    fail_not_present(item);
  // The host's storage serves for the rest as well.
  if (older && all_shared)
    return false;
  if (older)
    fail_extends(item, *older);

  // map(p[2:2]) map(q[0:8]), where p and q are equal.
  const Address begin = std::min(item.begin, first.begin);
  construct.table.for_each(begin, end, [&](Block& block) { construct.table.erase(block); });
  item.block = &create(construct, item, begin, end);
  return true;
}

/// Under unified shared memory only `close` asks for a copy, and it is a hint.
void share_storage(const Construct& construct) {
  auto set_kind = [&](Block* block, BlockKind kind) {
    if (block && construct.created(*block)) {
      block->kind = kind;
      block->device = kind == BlockKind::Shared ? block->begin : 0;
    }
  };
  for (MapItem& item : construct.items)
    set_kind(item.block, BlockKind::Shared);
  for (MapItem& item : construct.items)
    if (item.has(kClose))
      set_kind(item.block, BlockKind::Copy);
  // A pointer that the host also uses cannot be pointed at a copy, so device code would miss it.
  for (MapItem& item : construct.items) {
    const Block* holder = item.pointer ? construct.table.containing(item.pointer) : nullptr;
    if (holder && holder->kind != BlockKind::Copy)
      set_kind(construct.table.containing(item.begin), BlockKind::Shared);
  }
}

} // namespace

Block* find_block(const Construct& construct, const MapItem& item) {
  Block* found = nullptr;
  construct.table.for_each(item.begin, item.end(), [&](Block& block) {
    if (!found || (construct.created(*found) && !construct.created(block)))
      found = &block;
  });
  return found;
}

void fail_not_present(const MapItem& item) {
  fail("%s has the 'present' modifier but is not present on the device",
       describe_storage(item.name, item.begin, item.size).c_str());
}

void place_items(const Construct& construct) {
  bool replaced = false;
  for (MapItem& item : construct.items) {
    item.block = nullptr;
    if (!needs_a_block(item))
      continue;
    Block* block = construct.table.first_overlapping(item.begin, item.end());
    if (item.has(kPresent) && (!block || construct.created(*block)))
      fail_not_present(item);
    if (!block)
      item.block = &create(construct, item, item.begin, item.end());
    else if (block->contains(item.begin, item.end()))
      item.block = block;
    else
      replaced |= place_overlapping(construct, item, *block);
  }
  if (replaced)
    for (MapItem& item : construct.items)
      if (item.block)
        item.block = find_block(construct, item);
  if (construct.unified_memory)
    share_storage(construct);
}

} // namespace offcheck
