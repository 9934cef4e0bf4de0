#include "devices/virtual/arena.h"

#include "diagnostics/error.h"

#include <sys/mman.h>
#include <unistd.h>

namespace offcheck {
namespace {

/// As on GPUs.
constexpr std::size_t kGranule = 256;
constexpr std::size_t kPage = 4096;
/// Freeing this much gives its pages back to the system.
constexpr std::size_t kLargeAllocation = std::size_t{32} << 20;

} // namespace

Arena::Arena() {
  // A limit on address space, or strict accounting, may allow less.
  for (std::size_t size = sysconf(_SC_PHYS_PAGES) * kPage; size >= kLargeAllocation; size /= 2) {
    size -= size % kPage;
    void* memory = mmap(nullptr, size, PROT_READ | PROT_WRITE,
                        MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (memory != MAP_FAILED) {
      madvise(memory, size, MADV_DONTDUMP);
      range_ = {address_of(memory), size};
      add_gap(range_.begin, size);
      return;
    }
  }
  fail("there is no address space left for a virtual GPU's memory");
}

Arena::~Arena() {
  munmap(pointer_to(range_.begin), range_.size);
}

void Arena::add_gap(Address begin, std::size_t size) {
  gaps_.emplace(begin, size);
  gaps_by_size_.emplace(size, begin);
}

void Arena::remove_gap(std::map<Address, std::size_t>::iterator gap) {
  gaps_by_size_.erase({gap->second, gap->first});
  gaps_.erase(gap);
}

Address Arena::allocate(std::size_t size) {
  if (size > range_.size)
    return 0;
  size = std::max((size + kGranule - 1) / kGranule, std::size_t{1}) * kGranule;
  std::lock_guard lock(mutex_);
  auto best = gaps_by_size_.lower_bound({size, 0});
  if (best == gaps_by_size_.end())
    return 0;
  const auto [room, begin] = *best;
  remove_gap(gaps_.find(begin));
  if (room > size)
    add_gap(begin + size, room - size);
  allocations_.emplace(begin, size);
  return begin;
}

bool Arena::release(Address address) {
  std::lock_guard lock(mutex_);
  auto allocation = allocations_.extract(address);
  if (!allocation)
    return false;
  Address end = address + allocation.mapped();
  if (allocation.mapped() >= kLargeAllocation) {
    const Address first_page = (address + kPage - 1) / kPage * kPage;
    madvise(pointer_to(first_page), end / kPage * kPage - first_page, MADV_DONTNEED);
  }
  if (auto after = gaps_.find(end); after != gaps_.end()) {
    end += after->second;
    remove_gap(after);
  }
  if (auto before = gaps_.lower_bound(address); before != gaps_.begin()) {
    if (--before; before->first + before->second == address) {
      address = before->first;
      remove_gap(before);
    }
  }
  add_gap(address, end - address);
  return true;
}

} // namespace offcheck
