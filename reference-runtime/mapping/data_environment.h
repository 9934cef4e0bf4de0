// The device data environment: one device's present table, shared between host threads. It applies
// the rules to each construct as one indivisible step, and has the device carry out their plan.
#pragma once

#include "diagnostics/events.h"
#include "mapping/rules.h"

#include <atomic>
#include <condition_variable>
#include <mutex>

namespace offcheck {

struct Mapping {
  Address host;
  std::size_t size;
  Address device;
  std::uint64_t references;
  std::uint64_t holds;
  BlockKind kind;
  const char* name;
};

class DataEnvironment {
public:
  explicit DataEnvironment(Device& device) : device_(device) {}
  ~DataEnvironment() { clear(); }

  /// From now on, map clauses without `close` use the host's own storage.
  void use_unified_memory();

  void enter(std::span<MapItem> items);
  void exit(std::span<MapItem> items);
  void update(std::span<MapItem> items);
  /// A short cut for the commonest update: a few bytes that are present and hold no attached
  /// pointer. For anything else it does nothing, and returns false.
  bool try_small_update(Address host, std::size_t size, Direction direction);

  /// Where the byte at `host` is on the device, or 0.
  Address find(Address host);
  /// Faster than find() in a large table.
  bool is_present(Address host);

  /// Makes host storage present for good, in device memory that the caller owns. Returns what is
  /// already there instead, if any of the storage is present.
  std::optional<Mapping> add_permanent(Address host, std::size_t size, Address device,
                                       BlockKind kind, const char* name);
  /// False unless a block of that kind starts at `host`, and no ompx_hold is on it.
  bool remove_permanent(Address host, BlockKind kind);

  /// Removes every block without copying it back.
  void clear();
  /// Drops the names that map clauses gave, which go when a library is unloaded.
  void forget_names();
  std::vector<Mapping> mappings();

private:
  using Lock = std::unique_lock<std::mutex>;

  Construct begin_construct(Lock& lock, std::span<MapItem> items);
  bool touches_flux(std::span<const MapItem> items) const;
  void allocate(std::span<MapItem> items);
  void carry_out(Lock& lock, ConstructKind step, const Construct& construct, const Plan& plan);
  void carry_out_unlocked(Lock& lock, const Construct& construct, const Plan& plan);
  void transfer(const Transfer& what);
  void transfer(const Plan& plan);
  void transfer_together(const Plan& plan);
  void remove(Block& block);

  Device& device_;

  // The mutex guards all that follows, and every block. Large transfers are made without it: their
  // blocks are then kept alive by `transfers`, and kept from others by `in_flux` if their contents
  // are not yet, or no longer, the ones that count.
  std::mutex mutex_;
  std::condition_variable transfers_ended_;
  PresentTable table_;
  std::uint64_t constructs_ = 0;
  std::size_t unlocked_constructs_ = 0;
  bool unified_memory_ = false;
};

} // namespace offcheck
