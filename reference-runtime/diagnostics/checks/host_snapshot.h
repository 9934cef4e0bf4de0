// The original of a mapping as it last was, by which to tell that the host has changed it.
#pragma once

#include "devices/access_tracker.h"
#include "diagnostics/checks/host_memory.h"

#include <mutex>

namespace offcheck {

/// Once the program has freed the original, it is not looked at again.
class HostSnapshot final : public HostOriginal {
public:
  HostSnapshot(HostMemory memory, Address begin, std::size_t size);

  /// For a global, which is never copied at first: the host may have changed its own since both had
  /// the value `initial`. Its copy is at `copy`.
  void start_from(std::span<const std::uint8_t> initial, Address copy);
  /// For bytes that have just been copied, either way.
  void refresh(std::size_t offset, std::size_t size);
  bool find_changes(std::size_t offset, std::span<std::uint8_t> before,
                    std::span<std::uint8_t> now) noexcept override;

private:
  bool read(std::size_t offset, std::span<std::uint8_t> into);
  bool is_still_allocated() const;

  HostMemory memory_;
  Address begin_;
  std::optional<HeapBlock> block_; ///< Empty outside the heap.

  std::mutex mutex_;
  std::vector<std::uint8_t> bytes_;
  bool is_gone_ = false;
};

} // namespace offcheck
