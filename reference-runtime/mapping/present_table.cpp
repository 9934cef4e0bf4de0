#include "mapping/present_table.h"

namespace offcheck {
namespace {
constexpr std::size_t kMostSpareBlocks = 256;
}

PresentTable::PresentTable() : blocks_{{0, nullptr}} {}

PresentTable::~PresentTable() {
  for (auto [end, block] : blocks_)
    delete block;
  for (Block* block : spare_)
    delete block;
}

Block* PresentTable::last_before(Address address) const {
  return std::prev(blocks_.upper_bound(address))->second;
}

Block& PresentTable::insert(Address begin, Address end) {
  Block* block = nullptr;
  if (spare_.empty()) {
    block = new Block;
  } else {
    block = spare_.back();
    spare_.pop_back();
  }
  block->begin = begin;
  block->end = end;
  blocks_.emplace(end, block);
  return *block;
}

void PresentTable::erase(Block& block) {
  blocks_.erase(blocks_.find(block.end));
  if (spare_.size() < kMostSpareBlocks) {
    block = Block{};
    spare_.push_back(&block);
  } else {
    delete &block;
  }
}

} // namespace offcheck
