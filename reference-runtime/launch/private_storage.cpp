#include "launch/private_storage.h"

#include "diagnostics/error.h"
#include "diagnostics/source_names.h"

namespace offcheck {

MemoryEvent PrivateStorage::describe(MemoryAction action, const Piece& piece) const {
  return {.action = action,
          .to = {&device_, piece.memory.address},
          .from = {nullptr, piece.item->begin},
          .size = piece.item->size,
          .handle = piece.memory.handle,
          .name = piece.item->name};
}

void PrivateStorage::add(MapItem& item, std::span<const MapItem> all) {
  Piece piece{{}, &item};
  observed([&] { return describe(MemoryAction::Allocate, piece); },
           [&] {
             piece.memory =
                 allocate_like(device_, item.base, item.begin, std::max<std::size_t>(item.size, 1));
           });
  if (!piece.memory.handle)
    fail("device %d has no memory left for a private copy of %s", device_.number(),
         describe_storage(item.name, item.begin, item.size).c_str());
  pieces_.push_back(piece);
  const Address copy = piece.memory.address;
  item.device = copy - (item.begin - item.base);
  if (!item.has(kTo))
    return;
  observed([&] { return describe(MemoryAction::Copy, piece); },
           [&] {
             device_.copy_in(copy, item.begin, item.size);
             for (const MapItem& other : all)
               if (other.has(kAttachAlways) && other.pointer - item.begin < item.size &&
                   other.device != other.base)
                 device_.copy_in(copy + (other.pointer - item.begin), address_of(&other.device),
                                 sizeof other.device);
           });
}

Address PrivateStorage::add_own(std::span<const std::byte> contents, std::size_t size) {
  const Allocation memory = allocate_like(device_, 0, 0, size);
  if (!memory.handle)
    fail("device %d has no memory left for the %zu bytes that this launch needs", device_.number(),
         size);
  own_ = memory.handle;
  device_.copy_in(memory.address, address_of(contents.data()), contents.size());
  return memory.address;
}

void PrivateStorage::release() noexcept {
  for (const Piece& piece : pieces_)
    observed([&] { return describe(MemoryAction::Release, piece); },
             [&] { device_.release_quietly(piece.memory.handle, MemoryKind::Device); });
  if (own_)
    device_.release_quietly(own_, MemoryKind::Device);
}

} // namespace offcheck
