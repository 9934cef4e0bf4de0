// What a virtual GPU knows of one byte of memory, itself in one byte. Images test only the two bits
// that abi/virtual_gpu.h defines, and call the runtime if the one that they need is clear.
#pragma once

#include "abi/virtual_gpu.h"

#include <cstdint>

namespace offcheck::mark {

/// Device code may use it. In a large allocation this is set only at the first access nearby.
inline constexpr std::uint8_t kLive = 4;

// These matter only to the mapping checks.
inline constexpr std::uint8_t kUnwritten = 8;
/// Written by device code, and not copied anywhere since.
inline constexpr std::uint8_t kResult = 16;
inline constexpr std::uint8_t kStale = 32;
/// Its original has to be looked at before a kernel uses it.
inline constexpr std::uint8_t kUnverified = 64;

// Bytes of the device heap that are not live.
inline constexpr std::uint8_t kHeapHeader = 128 | 8, kHeapFreed = 128 | 16;

/// The mark of a live byte of which `facts` are true.
constexpr std::uint8_t live(std::uint8_t facts) {
  facts &= kUnwritten | kResult | kStale | kUnverified;
  return kLive | facts | ((facts & ~kResult) == 0 ? abi::kMayRead : 0) |
         (facts == kResult ? abi::kMayWrite : 0);
}

/// No access to it needs attention. Without the mapping checks, all live bytes are like this.
inline constexpr std::uint8_t kPlain = live(kResult);

} // namespace offcheck::mark
