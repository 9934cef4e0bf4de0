#include "diagnostics/checks/known_contents.h"

#include <algorithm>
#include <cstring>

namespace offcheck {

KnownContents::KnownContents(Device& device, Address begin, std::size_t size, bool is_new)
    : device_(device), begin_(begin), bytes_(size, kPoisonByte) {
  if (is_new)
    device.fill(begin, kPoisonByte, size);
  else
    refresh(begin, size);
}

void KnownContents::refresh(Address address, std::size_t size) {
  device_.copy_out(address_of(&bytes_[address - begin_]), address, size);
}

UnsavedResults KnownContents::find_unsaved() const {
  constexpr std::size_t kPiece = 1 << 20;
  std::vector<std::uint8_t> now(std::min(bytes_.size(), kPiece));
  UnsavedResults results;
  for (std::size_t offset = 0; offset < bytes_.size(); offset += kPiece) {
    const std::size_t size = std::min(kPiece, bytes_.size() - offset);
    device_.copy_out(address_of(now.data()), begin_ + offset, size);
    if (std::memcmp(now.data(), &bytes_[offset], size) == 0)
      continue;
    for (std::size_t index = 0; index < size; ++index)
      if (now[index] != bytes_[offset + index] && results.count++ == 0)
        results.first = begin_ + offset + index;
  }
  return results;
}

} // namespace offcheck
