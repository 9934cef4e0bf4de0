#include "mapping/present_table.h"

#include <algorithm>
#include <cstring>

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
    for (Block* block : std::span(page->blocks).first(page->count))
      delete block;
}

void PresentTable::Page::move_rows(std::size_t to, const Page& source, std::size_t from,
                                   std::size_t rows) {
  if (rows == 0)
    return;
  std::memmove(&ends[to], &source.ends[from], rows * sizeof(Address));
  std::memmove(&begins[to], &source.begins[from], rows * sizeof(Address));
  std::memmove(&blocks[to], &source.blocks[from], rows * sizeof(Address));
}

std::size_t PresentTable::find_page(Address address) const {
  auto is_right = [&](std::size_t page) {
    if (page > page_ends_.size())
      return false;
    const Address low = page == 0 ? 0 : page_ends_[page - 1];
    return address - low < (page == page_ends_.size() ? kHighest : page_ends_[page]) - low;
  };
  if (is_right(recent_pages_[0]))
    return recent_pages_[0];
  std::swap(recent_pages_[0], recent_pages_[1]);
  if (is_right(recent_pages_[0]))
    return recent_pages_[0];

  const std::size_t page = count_up_to(page_ends_.data(), page_ends_.size(), address);
  // The page is seldom in the cache. Fetching its lines together is quicker than meeting them one
  // after another.
  for (std::size_t offset = 0; offset < offsetof(Page, blocks); offset += kCacheLine)
    __builtin_prefetch(reinterpret_cast<const char*>(pages_[page].get()) + offset);
  return recent_pages_[0] = page;
}

Block* PresentTable::last_before(Address address) const {
  auto [page, row] = locate(address);
  if (row == 0 && page == 0)
    return nullptr;
  if (row == 0)
    row = pages_[--page]->count;
  return pages_[page]->blocks[row - 1];
}

// Splits a full page, and says where the position now is.
PresentTable::Position PresentTable::make_room(Position position) {
  Page& full = *pages_[position.page];
  // Arrays of structs are mapped in order, and would leave every page half empty.
  const std::size_t kept = position.row == kPageRows ? kPageRows - 1 : kPageRows / 2;
  auto next = std::make_unique_for_overwrite<Page>();
  next->count = kPageRows - kept;
  next->move_rows(0, full, kept, next->count);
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
  page.move_rows(row + 1, page, row, page.count - row);
  ++page.count;
  page.ends[row] = end;
  page.begins[row] = begin;
  page.blocks[row] = block;
  return *block;
}

void PresentTable::erase(Block& block) {
  const auto [index, row] = locate(block.begin);
  Page& page = *pages_[index];
  page.move_rows(row, page, row + 1, page.count - row - 1);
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
