// The memory that the program has on its devices, and the last that it freed. Every device's memory
// has its place in the process's one address space, so an address alone finds a record.
#pragma once

#include "diagnostics/faults/record.h"

#include <deque>
#include <map>
#include <mutex>

namespace offcheck {

/// It always has what the routines allocate. It has the memory of constructs only while they are
/// watched, so what it calls freed may be in use again, by them or outside the runtime.
class Ledger {
public:
  static constexpr std::size_t kFreedKept = 16384;

  /// That of the process. It is never destroyed.
  static Ledger& get();

  explicit Ledger(std::size_t freed_kept = kFreedKept) : freed_kept_(freed_kept) {}

  /// After the memory is allocated. Any record that it overlaps is out of date, and goes.
  void add(Record record);

  // These come before the memory is given back, when another thread may get it.

  /// Marks a routine's allocation as freed, and gives the device that has it. If the program may
  /// not free that address in this way, it gives nothing and changes nothing.
  std::optional<int> free_allocation(int device, Address address, MemoryKind kind, Site site);
  /// For a construct's memory.
  void free_storage(Address address, Site site);

  void forget(Address address);
  void forget_freed(int device);

  /// A record that holds the address, or else ends or starts within `margin` bytes of it.
  std::optional<Record> find(Address address, std::size_t margin = 0) const;
  /// In order of address. `visit` must not use the ledger.
  void for_each(absl::FunctionRef<void(const Record&)> visit) const;

private:
  struct Row {
    Record record;
    std::uint64_t free_number = 0; ///< Tells apart the frees of one address; 0 while it is live.
  };

  void mark_freed(Row& row, Site site);

  const std::size_t freed_kept_;
  mutable std::mutex mutex_;
  std::map<Address, Row> rows_; ///< No two overlap.
  std::deque<Address> last_freed_;
  std::uint64_t frees_ = 0;
};

} // namespace offcheck
