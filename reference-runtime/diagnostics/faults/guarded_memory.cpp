#include "diagnostics/faults/guarded_memory.h"

#include <cstring>
#include <sys/mman.h>

namespace offcheck {
namespace {

constexpr std::size_t kPage = 4096, kGuard = 64 << 10;
/// Of address space alone: freed pages go back to the system.
constexpr std::size_t kMostQuarantinedBytes = std::size_t{64} << 30;
constexpr unsigned char kPaddingByte = 0xCB;

std::size_t round_up(std::size_t size, std::size_t step) {
  return (size + step - 1) / step * step;
}

Address reserve(Address where, std::size_t length) {
  void* memory = mmap(pointer_to(where), length, PROT_NONE,
                      MAP_PRIVATE | MAP_ANONYMOUS | (where ? MAP_FIXED : 0), -1, 0);
  return memory == MAP_FAILED ? 0 : address_of(memory);
}

/// The piece that holds the address, guards included, or null.
auto* piece_at(auto& pieces, Address address) {
  auto next = pieces.upper_bound(address);
  auto* piece = next == pieces.begin() ? nullptr : &*--next;
  return piece && address - piece->first < piece->second.length ? piece : nullptr;
}

bool is_damaged(Address address) {
  return *static_cast<const unsigned char*>(pointer_to(address)) != kPaddingByte;
}

} // namespace

GuardedMemory& GuardedMemory::get() {
  static auto* const memory = new GuardedMemory;
  return *memory;
}

GuardedMemory::~GuardedMemory() {
  for (const auto& [start, piece] : pieces_)
    munmap(pointer_to(start), piece.length);
}

Address GuardedMemory::allocate(std::size_t size) {
  std::lock_guard lock(mutex_);
  if (size > SIZE_MAX / 2 || pieces_.size() - quarantine_.size() >= most_pieces_)
    return 0;
  const std::size_t padded = round_up(std::max<std::size_t>(size, 1), kAllocationAlignment);
  const std::size_t usable = round_up(padded, kPage), length = usable + 2 * kGuard;
  Address start = 0;
  // Under a limit on address space, the quarantine must not take what the program needs.
  while (!(start = reserve(0, length)) && length <= quarantined_bytes_)
    unmap_oldest();
  if (!start)
    return 0;
  if (mprotect(pointer_to(start + kGuard), usable, PROT_READ | PROT_WRITE) != 0) {
    munmap(pointer_to(start), length);
    return 0;
  }
  const Address begin = start + kGuard + usable - padded;
  fill_padding(*pieces_.emplace(start, Piece{length, begin, begin + size}).first);
  return begin;
}

bool GuardedMemory::release(Address address) {
  std::lock_guard lock(mutex_);
  auto* found = piece_at(pieces_, address);
  if (!found || found->second.is_freed)
    return false;
  auto& [start, piece] = *found;
  reserve(start, piece.length);
  piece.is_freed = true;
  quarantine_.push_back(start);
  quarantined_bytes_ += piece.length;
  while (quarantine_.size() > most_quarantined_ ||
         (quarantined_bytes_ > kMostQuarantinedBytes && quarantine_.size() > 1))
    unmap_oldest();
  return true;
}

void GuardedMemory::unmap_oldest() {
  const auto oldest = pieces_.extract(quarantine_.front());
  quarantine_.pop_front();
  quarantined_bytes_ -= oldest.mapped().length;
  munmap(pointer_to(oldest.key()), oldest.mapped().length);
}

void GuardedMemory::narrow(Address begin, std::size_t size) {
  std::lock_guard lock(mutex_);
  if (auto* found = piece_at(pieces_, begin)) {
    found->second = {found->second.length, begin, begin + size};
    fill_padding(*found);
  }
}

void GuardedMemory::fill_padding(const Pieces::value_type& row) {
  const auto& [start, piece] = row;
  std::memset(pointer_to(start + kGuard), kPaddingByte, piece.begin - (start + kGuard));
  std::memset(pointer_to(piece.end), kPaddingByte, start + piece.length - kGuard - piece.end);
}

std::optional<Address> GuardedMemory::find_damage(Address address) const {
  std::lock_guard lock(mutex_);
  const auto* found = piece_at(pieces_, address);
  if (!found || found->second.is_freed)
    return std::nullopt;
  const auto& [start, piece] = *found;
  for (Address byte = piece.end; byte < start + piece.length - kGuard; ++byte)
    if (is_damaged(byte))
      return byte;
  for (Address byte = piece.begin; byte-- > start + kGuard;)
    if (is_damaged(byte))
      return byte;
  return std::nullopt;
}

DeviceFault::Ground GuardedMemory::ground_at(Address address) const {
  std::lock_guard lock(mutex_);
  const auto* found = piece_at(pieces_, address);
  if (!found)
    return DeviceFault::Ground::Unknown;
  const Piece& piece = found->second;
  if (address < piece.begin || address >= piece.end)
    return DeviceFault::Ground::Unallocated;
  return piece.is_freed ? DeviceFault::Ground::Freed : DeviceFault::Ground::Unknown;
}

} // namespace offcheck
