#include "devices/virtual/arena.h"

#include "diagnostics/error.h"

#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

namespace offcheck {
namespace {

constexpr std::size_t kPage = 4096;
constexpr std::size_t kLargeAllocation = std::size_t{32} << 20;

std::size_t mapped_size(std::size_t size) {
  return 2 * size + kPage;
}

std::size_t wanted_size() {
  // Under a limit on address space, other devices and the program itself need their share.
  constexpr std::size_t kShares = 12;
  rlimit limit{RLIM_INFINITY, RLIM_INFINITY};
  getrlimit(RLIMIT_AS, &limit);
  return std::min<std::size_t>(sysconf(_SC_PHYS_PAGES) * kPage,
                               std::max<std::size_t>(limit.rlim_cur / kShares, kLargeAllocation));
}

} // namespace

Arena::Arena() {
  // Strict accounting may allow less.
  for (std::size_t size = wanted_size(); size >= kLargeAllocation; size /= 2) {
    size -= size % kPage;
    void* memory = mmap(nullptr, mapped_size(size), PROT_READ | PROT_WRITE,
                        MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (memory != MAP_FAILED) {
      madvise(memory, mapped_size(size), MADV_DONTDUMP);
      range_ = {address_of(memory), size};
      add_gap(range_.begin, size);
      return;
    }
  }
  fail("there is no address space left for a virtual GPU's memory");
}

Arena::~Arena() {
  munmap(pointer_to(range_.begin), mapped_size(range_.size));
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

void Arena::discard_if_large(abi::Range range) {
  const Address first_page = (range.begin + kPage - 1) / kPage * kPage;
  if (range.size >= kLargeAllocation)
    madvise(pointer_to(first_page), (range.begin + range.size) / kPage * kPage - first_page,
            MADV_DONTNEED);
}

bool Arena::release(Address address) {
  std::lock_guard lock(mutex_);
  auto allocation = allocations_.extract(address);
  if (!allocation)
    return false;
  Address end = address + allocation.mapped();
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
