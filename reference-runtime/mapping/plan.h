// What the mapping rules have decided that a device must do for one construct.
#pragma once

#include "mapping/block.h"

#include <absl/container/inlined_vector.h>

namespace offcheck {

struct Transfer {
  Transfer(Block* within, Address start, std::size_t length, Direction way)
      : block(within), host(start), size(length), direction(way) {}

  Block* block;
  Address host;
  std::size_t size;
  Direction direction;
};

/// Gives the device's copy of the pointer at `host` a value.
struct PointerWrite {
  Block* block;
  Address host;
  Address value;
};

/// To be carried out in the order of its members.
struct Plan {
  absl::InlinedVector<Transfer, 16> transfers;
  absl::InlinedVector<PointerWrite, 8> pointer_writes;
  absl::InlinedVector<Block*, 16> removals;
  std::size_t bytes = 0; ///< In all transfers.

  /// A mapper may bring millions of items, and growing to fit them would touch twice the memory.
  explicit Plan(std::size_t items) {
    if (items > kManyItems) {
      transfers.reserve(items);
      pointer_writes.reserve(items);
      removals.reserve(items);
    }
  }

  /// Copies the bytes of the block within the range, except those of attached pointers: each side
  /// keeps its own value for these.
  void copy(Block& block, Address begin, Address end, Direction direction) {
    begin = std::max(begin, block.begin);
    end = std::min(end, block.end);
    if (block.attachments)
      copy_around_attachments(block, begin, end, direction);
    else
      copy_all(block, begin, end, direction);
  }

  void copy_all(Block& block, Address begin, Address end, Direction direction) {
    if (begin >= end || block.kind == BlockKind::Shared)
      return;
    bytes += end - begin;
    if (!transfers.empty()) {
      Transfer& last = transfers.back();
      if (last.block == &block && last.direction == direction && last.host + last.size == begin) {
        last.size += end - begin;
        return;
      }
    }
    transfers.emplace_back(&block, begin, end - begin, direction);
  }

private:
  static constexpr std::size_t kManyItems = 256;

  void copy_around_attachments(Block& block, Address begin, Address end, Direction direction);
};

} // namespace offcheck
