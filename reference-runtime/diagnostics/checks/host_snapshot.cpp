#include "diagnostics/checks/host_snapshot.h"

#include <cstring>

namespace offcheck {

HostSnapshot::HostSnapshot(HostMemory memory, Address begin, std::size_t size)
    : memory_(memory), begin_(begin), block_(memory.block_at(begin)), bytes_(size) {
  refresh(0, size);
}

bool HostSnapshot::is_still_allocated() const {
  if (!block_)
    return true;
  const std::optional<HeapBlock> block = memory_.block_at(begin_);
  return block && block->serial == block_->serial;
}

bool HostSnapshot::read(std::size_t offset, std::span<std::uint8_t> into) {
  // Another thread may free it meanwhile.
  is_gone_ = is_gone_ || !is_still_allocated() || !HostMemory::read(begin_ + offset, into) ||
             !is_still_allocated();
  return !is_gone_;
}

void HostSnapshot::start_from(std::span<const std::uint8_t> initial, Address copy) {
  constexpr Address kLargestImage = Address{1} << 32;
  std::lock_guard lock(mutex_);
  for (std::size_t offset = 0; offset < initial.size(); offset += sizeof(Address)) {
    const std::size_t size = std::min(sizeof(Address), initial.size() - offset);
    Address word = 0;
    std::memcpy(&word, &initial[offset], size);
    // A pointer into the image was never the same on both sides.
    if (std::min(word - copy, copy - word) >= kLargestImage)
      std::memcpy(&bytes_[offset], &initial[offset], size);
  }
}

void HostSnapshot::refresh(std::size_t offset, std::size_t size) {
  std::lock_guard lock(mutex_);
  read(offset, std::span(bytes_).subspan(offset, size));
}

bool HostSnapshot::find_changes(std::size_t offset, std::span<std::uint8_t> before,
                                std::span<std::uint8_t> now) noexcept {
  std::lock_guard lock(mutex_);
  std::uint8_t* kept = &bytes_[offset];
  if (!read(offset, now) || std::memcmp(kept, now.data(), now.size()) == 0)
    return false;
  std::memcpy(before.data(), kept, now.size());
  std::memcpy(kept, now.data(), now.size());
  return true;
}

} // namespace offcheck
