#include "testing/mapping_model.h"

#include <algorithm>
#include <cstring>

namespace offcheck::testing {
namespace {

/// A section of length zero refers to the byte that it points at.
std::size_t end_of_reach(const ModelItem& item) {
  return item.begin + std::max<std::size_t>(item.size, 1);
}

} // namespace

MappingModel::MappingModel(std::size_t size, unsigned char fresh)
    : host(size), device(size), fresh_(fresh), owner_(size, kAbsent), attached_(size) {}

void MappingModel::note(bool happened, const char* what) {
  if (happened)
    cases_.insert(what);
}

MappingModel::Blocks MappingModel::blocks_under(const ModelItem& item) const {
  Blocks found;
  for (const auto& [begin, block] : blocks_)
    if (begin < end_of_reach(item) && item.begin < block.end)
      found.insert(begin);
  return found;
}

bool MappingModel::is_in_one_block(const ModelItem& item) const {
  return is_present(item.begin) && owner_[item.begin] == owner_[end_of_reach(item) - 1];
}

const char* MappingModel::presence_error(const ModelItems& items) const {
  for (const ModelItem& item : items)
    if (item.present && !is_in_one_block(item))
      return "error: not present";
  return nullptr;
}

const char* MappingModel::entry_error(const ModelItems& items) const {
  // Clauses with the present modifier take effect before all others.
  if (const char* error = presence_error(items))
    return error;
  for (const ModelItem& item : items) {
    const std::size_t overlapped = blocks_under(item).size();
    if (overlapped > 1)
      return "error: spans two blocks";
    if (overlapped == 1 && !is_in_one_block(item) && !item.implicit)
      return "error: extends a block";
  }
  return nullptr;
}

/// If a part of an implicitly mapped item was present before, only that part is mapped.
ModelItem MappingModel::present_part(ModelItem item) const {
  for (std::size_t begin : blocks_under(item)) {
    const std::size_t end = std::min(item.begin + item.size, blocks_.at(begin).end);
    item.begin = std::max(item.begin, begin);
    item.size = end - item.begin;
  }
  return item;
}

void MappingModel::create_block(std::size_t begin, std::size_t end) {
  blocks_[begin] = {end};
  for (std::size_t at = begin; at < end; ++at) {
    owner_[at] = begin;
    device[at] = fresh_;
  }
}

void MappingModel::remove_block(std::size_t begin) {
  for (std::size_t at = begin, end = blocks_.at(begin).end; at < end; ++at) {
    owner_[at] = kAbsent;
    attached_[at] = false;
  }
  blocks_.erase(begin);
}

MappingModel::Blocks MappingModel::create_blocks(const ModelItems& items) {
  // Two neighbouring bytes share a block if some new item holds them both.
  std::vector<char> wanted(host.size()), joined_to_next(host.size());
  for (const ModelItem& item : items)
    if (!is_present(item.begin))
      for (std::size_t at = item.begin; at < item.begin + item.size; ++at) {
        wanted[at] = true;
        if (at > item.begin)
          joined_to_next[at - 1] = true;
      }

  Blocks created;
  for (std::size_t at = 0; at < host.size(); ++at) {
    if (!wanted[at])
      continue;
    const std::size_t begin = at;
    while (joined_to_next[at])
      ++at;
    create_block(begin, at + 1);
    created.insert(begin);
    auto is_whole = [&](const ModelItem& item) { return item.size == at + 1 - begin; };
    note(std::ranges::none_of(items, is_whole), "enter: overlapping items merge");
  }
  return created;
}

void MappingModel::copy_to_device(const ModelItem& item, std::size_t block) {
  for (std::size_t at = item.begin; at < item.begin + item.size; ++at)
    if (owner_[at] == block) {
      note(attached_[at], "attached pointer kept on the device");
      if (!attached_[at])
        device[at] = host[at];
    }
}

void MappingModel::copy_to_host(const ModelItem& item, std::size_t block) {
  for (std::size_t at = item.begin; at < item.begin + item.size; ++at)
    if (owner_[at] == block) {
      note(attached_[at], "attached pointer kept on the host");
      if (!attached_[at])
        host[at] = device[at];
    }
}

void MappingModel::attach(const ModelItem& item, const Blocks& created, const Locate& locate) {
  std::uintptr_t value = 0;
  if (!item.pointer || !is_present(item.begin) ||
      !is_in_one_block({.begin = *item.pointer, .size = sizeof value}))
    return;
  const bool new_pointer = created.contains(owner_[*item.pointer]);
  const bool new_pointee = created.contains(owner_[item.begin]);
  note(new_pointer && !new_pointee, "attach: only the pointer is new");
  note(!new_pointer && new_pointee, "attach: only the pointee is new");
  note(new_pointer && new_pointee, "attach: both are new");
  note(!new_pointer && !new_pointee, "attach: neither is new");
  if (!new_pointer && !new_pointee)
    return;
  value = locate(item.begin) - (item.begin - item.base);
  std::memcpy(&device[*item.pointer], &value, sizeof value);
  std::fill_n(&attached_[*item.pointer], sizeof value, true);
}

void MappingModel::enter(const ModelItems& items, const Locate& locate) {
  ModelItems mapped;
  for (const ModelItem& item : items) {
    mapped.push_back(present_part(item));
    note(mapped.back().size < item.size, "enter: implicit item partly present");
  }
  const Blocks created = create_blocks(mapped);

  // A count changes once per construct, however many of its items lie in the block.
  Blocks referenced, held;
  for (const ModelItem& item : mapped) {
    note(item.size == 0 && !is_present(item.begin), "enter: empty section of nothing");
    for (std::size_t block : blocks_under(item)) {
      const bool is_new = created.contains(block);
      const bool first = (item.hold ? held : referenced).insert(block).second;
      note(!first && !is_new, "enter: two items count once");
      note(item.size == 0 && !is_new, "enter: empty section of a block");
      note(item.to && !is_new, item.always ? "enter: always copies" : "enter: present, no copy");
      if (item.to && (is_new || item.always))
        copy_to_device(item, block);
    }
  }
  for (std::size_t block : referenced)
    ++blocks_.at(block).references;
  for (std::size_t block : held)
    ++blocks_.at(block).holds;

  for (const ModelItem& item : mapped)
    attach(item, created, locate);
}

void MappingModel::exit(const ModelItems& items) {
  Blocks released, unheld, deleted, touched;
  for (const ModelItem& item : items)
    for (std::size_t block : blocks_under(item)) {
      note(!touched.insert(block).second && blocks_.at(block).references > 1,
           "exit: two items count once");
      note(!is_in_one_block(item), "exit: item partly present");
      (item.hold ? unheld : item.deletes ? deleted : released).insert(block);
    }

  Blocks ending;
  for (std::size_t begin : touched) {
    Block& block = blocks_.at(begin);
    if (deleted.contains(begin)) {
      note(block.references > 1 && !block.infinite, "exit: delete drops many references");
      note(block.holds > 0, "exit: hold outlasts delete");
      note(block.infinite, "exit: association outlasts delete");
      block.references = 0;
    }
    if (released.contains(begin) && block.references > 0)
      --block.references;
    if (unheld.contains(begin) && block.holds > 0)
      --block.holds;
    if (!block.infinite && block.references == 0 && block.holds == 0)
      ending.insert(begin);
  }

  for (const ModelItem& item : items)
    for (std::size_t block : blocks_under(item)) {
      note(item.from && ending.contains(block), "exit: last reference copies");
      note(item.from && !ending.contains(block),
           item.always ? "exit: always copies" : "exit: still referenced, no copy");
      if (item.from && (item.always || ending.contains(block)))
        copy_to_host(item, block);
    }
  for (std::size_t block : ending)
    remove_block(block);
}

void MappingModel::update(const ModelItems& items) {
  for (const ModelItem& item : items)
    for (std::size_t block : blocks_under(item)) {
      note(!is_in_one_block(item), "update: item partly present");
      if (item.to)
        copy_to_device(item, block);
      if (item.from)
        copy_to_host(item, block);
    }
}

bool MappingModel::associate(std::size_t begin, std::size_t size) {
  const bool is_free = blocks_under({.begin = begin, .size = size}).empty();
  note(true, is_free ? "associate" : "associate: already present");
  if (is_free) {
    create_block(begin, begin + size);
    blocks_.at(begin).infinite = true;
  }
  return is_free;
}

bool MappingModel::disassociate(std::size_t begin) {
  const auto found = blocks_.find(begin);
  if (found == blocks_.end() || !found->second.infinite)
    return false;
  const bool is_held = found->second.holds > 0;
  note(true, is_held ? "disassociate: held" : "disassociate");
  if (!is_held)
    remove_block(begin);
  return !is_held;
}

} // namespace offcheck::testing
