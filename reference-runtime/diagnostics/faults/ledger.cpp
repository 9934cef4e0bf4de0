#include "diagnostics/faults/ledger.h"

#include <pthread.h>

namespace offcheck {

Ledger& Ledger::get() {
  static auto* const ledger = [] {
    // A child must not inherit the lock from a thread that it does not have.
    const auto unlock = [] { get().mutex_.unlock(); };
    pthread_atfork([] { get().mutex_.lock(); }, unlock, unlock);
    return new Ledger;
  }();
  return *ledger;
}

void Ledger::add(Record record) {
  const Address begin = record.address, end = begin + std::max<std::size_t>(record.size, 1);
  std::lock_guard lock(mutex_);
  // Going down from the last row that starts below its end.
  auto next = rows_.lower_bound(end);
  while (next != rows_.begin()) {
    const auto before = std::prev(next);
    if (before->first == begin) {
      before->second = {std::move(record)};
      return;
    }
    if (before->first < begin && before->second.record.end() <= begin)
      break;
    rows_.erase(before);
  }
  rows_.emplace_hint(next, begin, Row{std::move(record)});
}

std::optional<int> Ledger::free_allocation(int device, Address address, MemoryKind kind,
                                           Site site) {
  std::lock_guard lock(mutex_);
  const auto found = rows_.find(address);
  if (found == rows_.end())
    return std::nullopt;
  const Record& record = found->second.record;
  const int owner = record.device;
  // Host and shared memory belong to no one device. libomp's allocators for them pass whichever is
  // the default at the time of each call.
  if (record.freed || record.origin != Origin::Routine || record.kind != kind ||
      (kind == MemoryKind::Device && owner != device))
    return std::nullopt;
  mark_freed(found->second, std::move(site));
  return owner;
}

void Ledger::free_storage(Address address, Site site) {
  std::lock_guard lock(mutex_);
  if (const auto found = rows_.find(address); found != rows_.end() && !found->second.record.freed)
    mark_freed(found->second, std::move(site));
}

void Ledger::mark_freed(Row& row, Site site) {
  row.record.freed = std::move(site);
  row.free_number = ++frees_;
  last_freed_.push_back(row.record.address);
  if (last_freed_.size() <= freed_kept_)
    return;
  const auto oldest = rows_.find(last_freed_.front());
  if (oldest != rows_.end() && oldest->second.free_number == frees_ - freed_kept_)
    rows_.erase(oldest);
  last_freed_.pop_front();
}

void Ledger::forget(Address address) {
  std::lock_guard lock(mutex_);
  rows_.erase(address);
}

void Ledger::forget_freed(int device) {
  std::lock_guard lock(mutex_);
  std::erase_if(rows_, [&](const auto& row) {
    return row.second.record.freed && row.second.record.device == device;
  });
}

std::optional<Record> Ledger::find(Address address, std::size_t margin) const {
  std::lock_guard lock(mutex_);
  const auto next = rows_.upper_bound(address);
  if (next != rows_.begin())
    if (const Record& record = std::prev(next)->second.record; address < record.end() + margin)
      return record;
  if (next != rows_.end() && next->first - address <= margin)
    return next->second.record;
  return std::nullopt;
}

void Ledger::for_each(absl::FunctionRef<void(const Record&)> visit) const {
  std::lock_guard lock(mutex_);
  for (const auto& [address, row] : rows_)
    visit(row.record);
}

} // namespace offcheck
