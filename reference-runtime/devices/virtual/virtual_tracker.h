// The virtual GPU's side of the mapping checks.
//
// Comparing every mapping with its original at each launch would cost more than small kernels do.
// So watched memory is marked as unverified, the first access to a piece of it has that piece
// compared, and only such pieces are marked again for the next kernel.
#pragma once

#include "devices/access_tracker.h"
#include "devices/virtual/device_memory.h"

#include <set>

namespace offcheck {

class VirtualTracker final : public AccessTracker {
public:
  explicit VirtualTracker(DeviceMemory& memory) : memory_(memory) {}

  void start(AccessListener& listener) override { listener_ = &listener; }
  void set_unwritten(Address address, std::size_t size) override;
  void set_filled(Address address, std::size_t size) override;
  void set_saved(Address address, std::size_t size) override;
  void set_like(Address address, std::size_t size, AccessTracker& owner, Address source) override;
  UnsavedResults find_unsaved(Address address, std::size_t size) override;
  void watch(Address address, std::size_t size, std::shared_ptr<HostOriginal> original) override;
  void unwatch(Address address) override;

  /// Null unless it is tracking.
  AccessListener* listener() const { return listener_; }
  /// For an image that would write without leaving marks.
  void give_up();

  void kernel_begins();
  void kernel_ended();
  /// For a running kernel: afterwards, no byte of the range is unverified.
  void verify(Shadow& shadow, abi::Range range);

private:
  static constexpr std::size_t kPiece = 16 << 10;

  struct Watch {
    std::size_t size;
    std::shared_ptr<HostOriginal> original;
    std::vector<std::size_t> verified; ///< The offsets of pieces.
  };

  /// As many of them as have marks; none where the host may write unseen.
  std::span<std::uint8_t> marks_of(Address address, std::size_t size);
  template <typename Change>
  void change_facts(std::span<std::uint8_t> marks, Change change);
  void verify_piece(Shadow& shadow, abi::Range piece, HostOriginal& original, std::size_t offset);

  DeviceMemory& memory_;
  std::atomic<AccessListener*> listener_ = nullptr;

  // The mutex guards what follows. A kernel changes no mark that is unverified, so marks can be
  // verified while kernels run, but be made unverified only while none does.
  std::mutex mutex_;
  std::size_t running_kernels_ = 0;
  std::map<Address, Watch> watches_;
  std::set<Address> with_verified_pieces_;
  std::vector<std::uint8_t> before_, now_;
};

} // namespace offcheck
