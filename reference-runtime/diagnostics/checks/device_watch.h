// What the mapping checks know of one device's mappings.
#pragma once

#include "diagnostics/checks/findings.h"
#include "diagnostics/checks/host_snapshot.h"
#include "diagnostics/checks/known_contents.h"
#include "mapping/block.h"

#include <map>

namespace offcheck {

struct CheckedLaunch {
  const Entry* entry = nullptr;
  bool is_cuda = false;
};
/// The launch that this thread is in, if any.
inline constinit thread_local CheckedLaunch checked_launch;

/// Addresses are the device's. Any thread may call any of these.
class DeviceWatch final : public AccessListener {
public:
  DeviceWatch(Device& device, Findings& findings, HostMemory host);

  /// Null if the device cannot see accesses.
  AccessTracker* tracker() const { return tracker_; }

  void add(const Block& block);
  void remove(const Block& block);
  /// The program has a `from` clause for this global, so it takes its results to be wanted.
  void expect_results(const Block& block);

  void allocated(Address address, std::size_t size);
  /// `source` is null for the host.
  void overwritten(Address address, std::size_t size, DeviceWatch* source, Address from);
  void saved(Address address, std::size_t size);
  /// The bytes have been copied between a mapping and its original. Returns true if that has not
  /// been compared so far; watch_original() starts that, if the mapping is still there.
  bool synchronised(Address address, std::size_t size);
  void watch_original(Address address);

  void finish_global(Address host);
  void finish();

  std::atomic<bool> is_unified = false;

  void accessed(const DeviceAccess& access) override;
  void faulted(const DeviceFault& fault) override;
  void lost_track() override;

private:
  struct Mapped {
    std::size_t size;
    Address host;
    BlockKind kind;
    bool wants_results;
    std::optional<KnownContents> contents{};
    std::shared_ptr<HostSnapshot> original{};
    std::optional<KernelAccess> writer{};
  };
  using Table = std::map<Address, Mapped>;

  Table::iterator find(Address address);
  template <typename Visit>
  void for_each_part(Address address, std::size_t size, Visit visit);
  bool is_global(Address address);
  void refresh_contents(Address address, std::size_t size);
  void report_dropped(Table::value_type& row, Ending ending);

  Device& device_;
  AccessTracker* const tracker_;
  Findings& findings_;
  HostMemory host_;

  std::mutex mutex_;
  Table table_; ///< No two overlap.
  /// The kernel that wrote last, and the words for it.
  std::string last_symbol_, last_launch_;
};

} // namespace offcheck
