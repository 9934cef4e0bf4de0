// The running commentary that LIBOMPTARGET_INFO and __tgt_set_info_flag switch on.
#pragma once

#include <atomic>
#include <cstdint>
#include <string_view>

namespace offcheck {

/// The values are LLVM's.
enum class Trace : std::uint32_t {
  MappingChanges = 0x08,
  Launches = 0x10,
  Transfers = 0x20,
};

inline constinit std::atomic<std::uint32_t> trace_bits{0};

inline bool is_traced(Trace what) {
  return __builtin_expect(
      (trace_bits.load(std::memory_order_relaxed) & static_cast<std::uint32_t>(what)) != 0, 0);
}

[[gnu::cold]] void trace(int device, std::string_view text);

} // namespace offcheck
