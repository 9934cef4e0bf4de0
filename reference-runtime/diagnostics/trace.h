// The running commentary that LIBOMPTARGET_INFO and __tgt_set_info_flag switch on.
#pragma once

#include <atomic>
#include <cstdint>
#include <string_view>

namespace offcheck {

/// The values are LLVM's.
enum class Trace : std::uint32_t {
  Arguments = 0x01,
  ExistingMappings = 0x02,
  Table = 0x04,
  MappingChanges = 0x08,
  Launches = 0x10,
  Transfers = 0x20,
  EmptyMappings = 0x40,
};

/// Changed only by set_trace_bits(), which also starts the observer that prints.
inline constinit std::atomic<std::uint32_t> trace_bits{0};

inline bool is_traced(Trace what) {
  return __builtin_expect(
      (trace_bits.load(std::memory_order_relaxed) & static_cast<std::uint32_t>(what)) != 0, 0);
}

[[gnu::cold]] void trace(int device, std::string_view text);

} // namespace offcheck
