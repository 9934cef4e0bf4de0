// Call stacks: taken as bare addresses, and given names only when a report prints them.
#pragma once

#include "diagnostics/faults/debug_info.h"

namespace offcheck {

/// An address inside each call instruction, innermost first.
using Stack = std::vector<Address>;

/// Takes a stack without allocating, so a signal handler can.
class StackBuffer {
public:
  /// With `from_signal`, it starts at the instruction that the signal interrupted. If the unwinder
  /// faults on a damaged stack, the frames up to there are kept.
  void capture(bool from_signal);
  std::span<const Address> frames() const { return {frames_.data(), size_}; }

private:
  std::array<Address, 48> frames_;
  std::size_t size_ = 0;
  bool skipping_ = false;
};

Stack capture_stack();

/// Whether the code is that of a device image that runs on the CPU. It allocates nothing.
bool is_in_device_image(Address code);

/// The functions at an address of this process, innermost first; never empty.
std::vector<SourceFrame> symbolise(Address code);

/// The line at which the function with this address begins, or 0.
unsigned line_of_function(Address function);

/// "f (a.c:12)" for the innermost, or "f (libf.so+0x1a2)" without debug information.
std::string describe_code(Address code);

/// An indented line for each frame that is not the runtime's own, with a newline before it.
std::string describe_stack(std::span<const Address> stack);

} // namespace offcheck
