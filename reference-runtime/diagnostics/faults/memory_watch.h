// Follows the memory of constructs into the ledger, and checks what can be checked from outside a
// kernel: copies, fills, and the padding of guarded memory.
#pragma once

#include "diagnostics/faults/record.h"

namespace offcheck {

class MemoryWatch final : public Observer {
public:
  /// `is_guarded`: host devices take their memory from GuardedMemory.
  explicit MemoryWatch(bool is_guarded) : is_guarded_(is_guarded) {}

  void image_loaded(const ImageEvent& event) override;
  void begin(const MemoryEvent& event) override;
  void end(const MemoryEvent& event) override;
  void end(const LaunchEvent& event) override;

private:
  void check_range(const char* action, Memory memory, std::size_t size) const;

  bool is_guarded_;
};

inline bool is_virtual(const Device& device) {
  return device.description().kind.starts_with("virtual");
}

} // namespace offcheck
