// Memory for the host device in which mistakes show. Each allocation has pages of its own between
// two guards and ends near the second, and freed pages are kept out of use for a while.
#pragma once

#include "devices/device_fault.h"

#include <deque>
#include <map>
#include <mutex>

namespace offcheck {

class GuardedMemory {
public:
  /// A live piece takes two of the 65,530 mappings that Linux allows a process.
  static constexpr std::size_t kMostPieces = 16384;
  static constexpr std::size_t kMostQuarantined = 4096;

  /// That of the process. It is never destroyed.
  static GuardedMemory& get();

  explicit GuardedMemory(std::size_t most_pieces = kMostPieces,
                         std::size_t most_quarantined = kMostQuarantined)
      : most_pieces_(most_pieces), most_quarantined_(most_quarantined) {}
  ~GuardedMemory();

  /// 0 if there is no room, or there are too many pieces.
  Address allocate(std::size_t size);
  /// False if the address is not in a live piece.
  bool release(Address address);

  /// Says that the program may use only these bytes of a new piece.
  void narrow(Address begin, std::size_t size);
  /// The other bytes on a piece's pages cannot fault, so they hold a pattern. This gives one of
  /// them that has changed, the nearest past its end if there is any, for the piece that holds
  /// `address`.
  std::optional<Address> find_damage(Address address) const;

  /// Unknown for a byte that the program may use, and for memory from elsewhere.
  DeviceFault::Ground ground_at(Address address) const;

private:
  struct Piece {
    std::size_t length; ///< With both guards.
    Address begin, end; ///< What the program may use.
    bool is_freed = false;
  };
  using Pieces = std::map<Address, Piece>;

  static void fill_padding(const Pieces::value_type& row);
  void unmap_oldest();

  const std::size_t most_pieces_, most_quarantined_;
  mutable std::mutex mutex_;
  Pieces pieces_;
  std::deque<Address> quarantine_;
  std::size_t quarantined_bytes_ = 0;
};

} // namespace offcheck
