#include "devices/host/leaf_function.h"

#include "devices/device.h"

#include <cstdint>
#include <cstring>

namespace offcheck {
namespace {

bool holds(std::span<const std::byte> range, Address address) {
  return address - address_of(range.data()) < range.size();
}

/// Where a branch goes, given the bytes after its opcode; 0 if too few are left for it to be one.
template <typename Displacement>
Address branch_target(std::span<const std::byte> operand) {
  Displacement distance;
  if (operand.size() < sizeof distance)
    return 0;
  std::memcpy(&distance, operand.data(), sizeof distance);
  return address_of(operand.data()) + sizeof distance + static_cast<std::intptr_t>(distance);
}

} // namespace

// Nothing is decoded: every byte is taken for an opcode, so no real branch can be missed.
bool is_leaf_function(std::span<const std::byte> function, std::span<const std::byte> code) {
  for (std::size_t at = 0; at + 1 < function.size(); ++at) {
    const auto opcode = std::to_integer<unsigned>(function[at]);
    const auto next = std::to_integer<unsigned>(function[at + 1]);
    Address target = 0;
    if (opcode == 0xFF) {
      if (unsigned operation = next >> 3 & 7; operation >= 2 && operation <= 5)
        return false;                              // call or jmp through a register or memory
    } else if (opcode == 0xE8 || opcode == 0xE9) { // call, jmp
      target = branch_target<std::int32_t>(function.subspan(at + 1));
    } else if (opcode == 0x0F && next >> 4 == 0x8) { // jcc
      target = branch_target<std::int32_t>(function.subspan(at + 2));
    } else if (opcode >> 4 == 0x7 || opcode == 0xEB || opcode >> 2 == 0xE0 >> 2) { // short forms
      target = branch_target<std::int8_t>(function.subspan(at + 1));
    }
    if (holds(code, target) && !holds(function, target))
      return false;
  }
  return !function.empty();
}

} // namespace offcheck
