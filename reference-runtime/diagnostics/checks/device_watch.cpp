#include "diagnostics/checks/device_watch.h"

#include "diagnostics/faults/kernel_fault.h"
#include "diagnostics/source_names.h"
#include "images/library.h"

namespace offcheck {
namespace {

std::string kernel_symbol() {
  return checked_launch.entry ? checked_launch.entry->name : "";
}

std::string describe_running_code(int device) {
  return checked_launch.entry
             ? describe_launch(*checked_launch.entry, device)
             : format("the image's constructors or destructors on device %d", device);
}

} // namespace

DeviceWatch::DeviceWatch(Device& device, Findings& findings, HostMemory host)
    : device_(device), tracker_(device.access_tracker()), findings_(findings), host_(host) {
  if (tracker_)
    tracker_->start(*this);
  else
    findings.add_limit(format("--check cannot see what code reads on the device '%s', so it finds "
                              "no use of unwritten data and no read of a stale copy there; the "
                              "virtual GPUs do",
                              device.description().kind.c_str()));
}

DeviceWatch::Table::iterator DeviceWatch::find(Address address) {
  auto row = table_.upper_bound(address);
  if (row == table_.begin())
    return table_.end();
  --row;
  return address - row->first < row->second.size ? row : table_.end();
}

template <typename Visit>
void DeviceWatch::for_each_part(Address address, std::size_t size, Visit visit) {
  auto row = find(address);
  for (row = row != table_.end() ? row : table_.upper_bound(address);
       row != table_.end() && row->first < address + size; ++row) {
    const Address first = std::max(address, row->first);
    visit(*row, first, std::min(address + size, row->first + row->second.size) - first);
  }
}

void DeviceWatch::add(const Block& block) {
  const std::size_t size = block.end - block.begin;
  if (block.kind == BlockKind::ReferencePointer || size == 0)
    return;
  {
    std::lock_guard lock(mutex_);
    // A program may associate one piece of device memory with several of the host's.
    bool is_taken = false;
    for_each_part(block.device, size, [&](auto&, Address, std::size_t) { is_taken = true; });
    if (is_taken)
      return;
    const bool is_copy = block.kind == BlockKind::Copy;
    Mapped& mapped =
        table_.emplace(block.device, Mapped{size, block.begin, block.kind, is_copy}).first->second;
    if (is_copy && !tracker_)
      mapped.contents.emplace(device_, block.device, size, true);
  }
  if (block.kind == BlockKind::Global && tracker_) {
    tracker_->set_filled(block.device, size);
    watch_original(block.device);
  }
}

void DeviceWatch::remove(const Block& block) {
  std::lock_guard lock(mutex_);
  const auto row = table_.find(block.device);
  if (row == table_.end() || row->second.host != block.begin)
    return;
  if (block.kind == BlockKind::Copy)
    report_dropped(*row, Ending::Unmapped);
  if (row->second.original)
    tracker_->unwatch(block.device);
  table_.erase(row);
}

void DeviceWatch::expect_results(const Block& block) {
  std::lock_guard lock(mutex_);
  const auto row = table_.find(block.device);
  if (row != table_.end() && !std::exchange(row->second.wants_results, true) && !tracker_)
    row->second.contents.emplace(device_, block.device, row->second.size, false);
}

void DeviceWatch::allocated(Address address, std::size_t size) {
  if (tracker_)
    tracker_->set_unwritten(address, size);
}

void DeviceWatch::refresh_contents(Address address, std::size_t size) {
  std::lock_guard lock(mutex_);
  for_each_part(address, size, [](auto& row, Address first, std::size_t length) {
    if (row.second.contents)
      row.second.contents->refresh(first, length);
  });
}

void DeviceWatch::overwritten(Address address, std::size_t size, DeviceWatch* source,
                              Address from) {
  if (!tracker_)
    refresh_contents(address, size);
  else if (source && source->tracker_)
    tracker_->set_like(address, size, *source->tracker_, from);
  else
    tracker_->set_filled(address, size);
}

void DeviceWatch::saved(Address address, std::size_t size) {
  if (tracker_)
    tracker_->set_saved(address, size);
  else
    refresh_contents(address, size);
}

bool DeviceWatch::synchronised(Address address, std::size_t size) {
  bool is_new = false;
  std::lock_guard lock(mutex_);
  for_each_part(address, size, [&](auto& row, Address first, std::size_t length) {
    if (row.second.original)
      row.second.original->refresh(first - row.first, length);
    else
      is_new = tracker_ != nullptr;
  });
  return is_new;
}

void DeviceWatch::watch_original(Address address) {
  std::lock_guard lock(mutex_);
  const auto row = find(address);
  if (row == table_.end() || row->second.original)
    return;
  Mapped& mapped = row->second;
  // Otherwise there is no telling whether the original is still allocated.
  if (!host_.knows_heap() && mapped.kind != BlockKind::Global)
    return;
  mapped.original = std::make_shared<HostSnapshot>(host_, mapped.host, mapped.size);
  if (mapped.kind == BlockKind::Global) {
    std::vector<std::uint8_t> initial(mapped.size);
    device_.copy_out(address_of(initial.data()), row->first, mapped.size);
    mapped.original->start_from(initial, row->first);
  }
  tracker_->watch(row->first, mapped.size, mapped.original);
}

void DeviceWatch::report_dropped(Table::value_type& row, Ending ending) {
  auto& [address, mapped] = row;
  if (!std::exchange(mapped.wants_results, false))
    return;
  UnsavedResults results;
  try {
    results = mapped.contents ? mapped.contents->find_unsaved()
                              : tracker_->find_unsaved(address, mapped.size);
  } catch (const Error& error) {
    // A vendor's driver may shut down before the program has ended.
    findings_.add_limit(format("--check cannot look for dropped results on device %d: %s",
                               device_.number(), error.what()));
  }
  if (results.count != 0)
    findings_.add(describe_dropped(device_.number(), results, ending, mapped.writer));
}

void DeviceWatch::finish_global(Address host) {
  std::lock_guard lock(mutex_);
  for (auto& row : table_)
    if (row.second.kind == BlockKind::Global && row.second.host == host)
      report_dropped(row, Ending::Global);
}

void DeviceWatch::finish() {
  std::lock_guard lock(mutex_);
  for (auto& row : table_)
    if (row.second.kind == BlockKind::Copy)
      report_dropped(row, Ending::StillMapped);
}

void DeviceWatch::accessed(const DeviceAccess& access) {
  // The host's constructors have run already, so the device's find its globals behind. And the
  // host's side of a CUDA variable is only a name for it.
  if (access.kind == DeviceAccess::Kind::StaleRead &&
      (!checked_launch.entry || (checked_launch.is_cuda && is_global(access.address))))
    return;
  if (access.kind != DeviceAccess::Kind::Write) {
    const int number = device_.number();
    findings_.add(
        describe_access(number, {access, kernel_symbol(), describe_running_code(number)}));
    return;
  }
  std::lock_guard lock(mutex_);
  const auto row = find(access.address);
  if (row == table_.end())
    return;
  if (std::string symbol = kernel_symbol(); last_launch_.empty() || symbol != last_symbol_) {
    last_symbol_ = std::move(symbol);
    last_launch_ = describe_running_code(device_.number());
  }
  row->second.writer = {access, last_symbol_, last_launch_};
}

bool DeviceWatch::is_global(Address address) {
  std::lock_guard lock(mutex_);
  const auto row = find(address);
  return row != table_.end() && row->second.kind == BlockKind::Global;
}

void DeviceWatch::faulted(const DeviceFault& fault) {
  const ConstructEvent* construct = current_construct();
  findings_.add_to_file({.kind = Finding::Kind::DeviceFault,
                         .is_error = true,
                         .device = device_.number(),
                         .location = describe_location(construct ? construct->location : nullptr),
                         .message = describe_running_code(device_.number()) + ": " + fault.what(),
                         .kernel = kernel_symbol()});
}

void DeviceWatch::lost_track() {
  findings_.add_limit("the program was linked for the virtual GPU by an older offcheck, so --check "
                      "cannot see its accesses; link it again with `offcheck cc`");
}

} // namespace offcheck
