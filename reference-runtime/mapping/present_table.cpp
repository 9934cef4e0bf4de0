#include "mapping/present_table.h"

#include <algorithm>

namespace offcheck {
namespace {

constexpr std::size_t kMostSpareBlocks = 4096;

template <typename Vector>
auto at(Vector& vector, std::size_t index) {
  return vector.begin() + static_cast<std::ptrdiff_t>(index);
}

} // namespace

PresentTable::PresentTable() {
  pages_.push_back(std::make_unique<Page>());
}

PresentTable::~PresentTable() {
  for (const std::unique_ptr<Page>& page : pages_)
    for (const Row& row : std::span(page->rows).first(page->count))
      delete row.block;
}

Block* PresentTable::last_before(Address address) const {
  auto [page, row] = locate(address);
  if (row == 0 && page == 0)
    return nullptr;
  if (row == 0)
    row = pages_[--page]->count;
  return pages_[page]->rows[row - 1].block;
}

// Splits a full page, and says where the position now is.
PresentTable::Position PresentTable::make_room(Position position) {
  Page& full = *pages_[position.page];
  // Arrays of structs are mapped in order, and would leave every page half empty.
  const std::size_t kept = position.row == kPageRows ? kPageRows - 1 : kPageRows / 2;
  auto next = std::make_unique_for_overwrite<Page>();
  next->count = kPageRows - kept;
  std::copy_n(&full.ends[kept], next->count, next->ends.begin());
  std::copy_n(&full.rows[kept], next->count, next->rows.begin());
  full.count = kept;
  pages_.insert(at(pages_, position.page + 1), std::move(next));
  page_ends_.insert(at(page_ends_, position.page), full.ends[kept - 1]);
  return position.row < kept ? position : Position{position.page + 1, position.row - kept};
}

Block& PresentTable::insert(Address begin, Address end) {
  Position position = locate(begin);
  if (pages_[position.page]->count == kPageRows)
    position = make_room(position);

  if (spare_blocks_.empty())
    spare_blocks_.push_back(std::make_unique<Block>());
  Block* block = spare_blocks_.back().release();
  spare_blocks_.pop_back();
  block->begin = begin;
  block->end = end;

  Page& page = *pages_[position.page];
  const std::size_t row = position.row;
  std::copy_backward(at(page.ends, row), at(page.ends, page.count), at(page.ends, page.count + 1));
  std::copy_backward(at(page.rows, row), at(page.rows, page.count), at(page.rows, page.count + 1));
  ++page.count;
  page.ends[row] = end;
  page.rows[row] = {begin, block};
  return *block;
}

void PresentTable::erase(Block& block) {
  const auto [index, row] = locate(block.begin);
  Page& page = *pages_[index];
  std::copy(at(page.ends, row + 1), at(page.ends, page.count), at(page.ends, row));
  std::copy(at(page.rows, row + 1), at(page.rows, page.count), at(page.rows, row));
  --page.count;
  if (page.count == 0 && pages_.size() > 1) {
    pages_.erase(at(pages_, index));
    page_ends_.erase(at(page_ends_, std::min(index, page_ends_.size() - 1)));
  } else if (index < page_ends_.size()) {
    page_ends_[index] = page.ends[page.count - 1];
  }

  std::unique_ptr<Block> owned(&block);
  if (spare_blocks_.size() < kMostSpareBlocks) {
    block = Block{};
    spare_blocks_.push_back(std::move(owned));
  }
}

} // namespace offcheck
