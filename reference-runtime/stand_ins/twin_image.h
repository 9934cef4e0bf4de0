// A real GPU image with the same program, retargeted for the virtual GPU, after its end. The back
// ends and the stand-in drivers read the first; the stand-ins run the second.
#pragma once

#include <cstdint>
#include <cstring>
#include <elf.h>
#include <span>
#include <vector>

namespace offcheck::stand_in {

// The mark and the offset are in the padding of e_ident. The twin's size comes first at that
// offset.
inline constexpr std::size_t kTwinMarkAt = 11, kTwinOffsetAt = 12;
inline constexpr std::byte kTwinMark{'V'};

inline void add_twin(std::vector<std::byte>& image, std::span<const std::byte> twin) {
  const auto offset = static_cast<std::uint32_t>(image.size());
  const std::uint64_t size = twin.size();
  image.resize(offset + sizeof size + size);
  image[kTwinMarkAt] = kTwinMark;
  std::memcpy(&image[kTwinOffsetAt], &offset, sizeof offset);
  std::memcpy(&image[offset], &size, sizeof size);
  std::memcpy(&image[offset + sizeof size], twin.data(), size);
}

/// Empty if the ELF file at `image` has none. CUDA passes no size, so none is asked for here.
inline std::span<const std::byte> find_twin(const std::byte* image) {
  if (image[kTwinMarkAt] != kTwinMark)
    return {};
  std::uint32_t offset = 0;
  std::uint64_t size = 0;
  std::memcpy(&offset, image + kTwinOffsetAt, sizeof offset);
  std::memcpy(&size, image + offset, sizeof size);
  return {image + offset + sizeof size, size};
}

} // namespace offcheck::stand_in
