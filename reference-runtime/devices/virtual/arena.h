// A stretch of address space from which one virtual device's memory is handed out, so that a single
// comparison tells whether an address is on that device.
#pragma once

#include "abi/virtual_gpu.h"
#include "devices/device.h"

#include <map>
#include <mutex>
#include <set>

namespace offcheck {

class Arena {
public:
  /// The alignment of allocations, as on GPUs.
  static constexpr std::size_t kGranule = 256;

  /// It is as large as the machine's memory, and takes up none until it is used.
  Arena();
  ~Arena();

  abi::Range range() const { return range_; }
  /// Zeros, a little more than one for each byte of the range.
  std::uint8_t* room_for_marks() const {
    return static_cast<std::uint8_t*>(pointer_to(range_.begin + range_.size));
  }

  /// 0 if there is no room.
  Address allocate(std::size_t size);
  /// False if no allocation starts there.
  bool release(Address address);
  /// Gives the pages of a large range back to the system.
  static void discard_if_large(abi::Range range);

private:
  void add_gap(Address begin, std::size_t size);
  void remove_gap(std::map<Address, std::size_t>::iterator gap);

  abi::Range range_{};
  std::mutex mutex_;
  std::map<Address, std::size_t> allocations_, gaps_;
  std::set<std::pair<std::size_t, Address>> gaps_by_size_;
};

} // namespace offcheck
