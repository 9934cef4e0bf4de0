// Says what the mapping rules decided for each list item of a construct, and why.
#pragma once

#include "diagnostics/events.h"

#include <map>
#include <mutex>

namespace offcheck {

/// Remembers which construct made each block, if it was traced.
class BlockOrigins {
public:
  void add(const Device& device, const Block& block, std::string construct);
  void remove(const Device& device, const Block& block);
  /// Empty if it is not known.
  std::string find(const Device& device, const Block& block);

private:
  struct Origin {
    std::uint64_t number;
    std::string construct;
  };
  std::mutex mutex_;
  std::map<std::pair<int, Address>, Origin> origins_;
};

void trace_decisions(const MappingEvent& event, BlockOrigins& origins);

/// "'a' (8 bytes at 0x…), device address 0x…"
std::string describe_block(const Block& block);

/// Why a block is there that no map clause made.
const char* why_permanent(const Block& block);

} // namespace offcheck
