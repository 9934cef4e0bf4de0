#include "devices/virtual/virtual_tracker.h"

#include <algorithm>

namespace offcheck {

std::span<std::uint8_t> VirtualTracker::marks_of(Address address, std::size_t size) {
  Shadow* shadow = listener_ ? memory_.shadow_of(address) : nullptr;
  if (!shadow || shadow == &memory_.host.shadow())
    return {};
  const std::optional<Shadow::Extent> extent = shadow->extent_at(address);
  if (!extent)
    return {};
  const abi::Range range{
      address, std::min<std::size_t>(size, extent->range.begin + extent->range.size - address)};
  if (extent->is_lazy)
    shadow->catch_up(range);
  return shadow->marks(range);
}

template <typename Change>
void VirtualTracker::change_facts(std::span<std::uint8_t> marks, Change change) {
  for (std::size_t index = 0; index < marks.size(); ++index) {
    const std::uint8_t old = marks[index];
    const std::uint8_t changed = mark::live(change(old, index));
    marks[index] = old & mark::kLive ? changed : old;
  }
}

void VirtualTracker::set_unwritten(Address address, std::size_t size) {
  std::lock_guard lock(mutex_);
  change_facts(marks_of(address, size), [](std::uint8_t old, std::size_t) {
    return (old & mark::kUnverified) | mark::kUnwritten;
  });
}

void VirtualTracker::set_filled(Address address, std::size_t size) {
  std::lock_guard lock(mutex_);
  change_facts(marks_of(address, size),
               [](std::uint8_t old, std::size_t) { return old & mark::kUnverified; });
}

void VirtualTracker::set_saved(Address address, std::size_t size) {
  std::lock_guard lock(mutex_);
  change_facts(marks_of(address, size),
               [](std::uint8_t old, std::size_t) { return old & ~mark::kResult; });
}

void VirtualTracker::set_like(Address address, std::size_t size, AccessTracker& owner,
                              Address source) {
  std::vector<std::uint8_t> facts(size);
  if (auto* other = dynamic_cast<VirtualTracker*>(&owner); other && !memory_.is_unified) {
    std::lock_guard lock(other->mutex_);
    const std::span marks = other->marks_of(source, size);
    std::ranges::transform(marks, facts.begin(), [](std::uint8_t old) {
      return old & mark::kLive ? old & (mark::kUnwritten | mark::kResult) : 0;
    });
    // The results live on in the copy.
    change_facts(marks, [](std::uint8_t old, std::size_t) { return old & ~mark::kResult; });
  }
  std::lock_guard lock(mutex_);
  change_facts(marks_of(address, size), [from = facts.data()](std::uint8_t old, std::size_t index) {
    return (old & mark::kUnverified) | from[index];
  });
}

UnsavedResults VirtualTracker::find_unsaved(Address address, std::size_t size) {
  std::lock_guard lock(mutex_);
  const std::span marks = marks_of(address, size);
  std::uint8_t any = 0;
  for (std::uint8_t each : marks)
    any |= each;
  if (!(any & mark::kResult))
    return {};
  const auto is_result = [](std::uint8_t each) {
    return (each & (mark::kLive | mark::kResult)) == (mark::kLive | mark::kResult);
  };
  return {address + (std::ranges::find_if(marks, is_result) - marks.begin()),
          static_cast<std::size_t>(std::ranges::count_if(marks, is_result))};
}

void VirtualTracker::watch(Address address, std::size_t size,
                           std::shared_ptr<HostOriginal> original) {
  Watch watch{size, std::move(original), {}};
  for (std::size_t offset = 0; offset < size; offset += kPiece)
    watch.verified.push_back(offset);
  std::lock_guard lock(mutex_);
  before_.resize(kPiece);
  now_.resize(kPiece);
  watches_.insert_or_assign(address, std::move(watch));
  with_verified_pieces_.insert(address);
}

void VirtualTracker::unwatch(Address address) {
  std::lock_guard lock(mutex_);
  watches_.erase(address);
  with_verified_pieces_.erase(address);
}

void VirtualTracker::give_up() {
  if (AccessListener* listener = listener_.exchange(nullptr))
    listener->lost_track();
}

void VirtualTracker::kernel_begins() {
  std::lock_guard lock(mutex_);
  if (running_kernels_++ != 0)
    return;
  for (Address address : with_verified_pieces_) {
    Watch& watch = watches_.at(address);
    for (std::size_t offset : watch.verified)
      change_facts(marks_of(address + offset, std::min(kPiece, watch.size - offset)),
                   [](std::uint8_t old, std::size_t) { return old | mark::kUnverified; });
    watch.verified.clear();
  }
  with_verified_pieces_.clear();
}

void VirtualTracker::kernel_ended() {
  std::lock_guard lock(mutex_);
  --running_kernels_;
}

void VirtualTracker::verify(Shadow& shadow, abi::Range range) {
  std::lock_guard lock(mutex_);
  for (Address address = range.begin; range.holds(address); ++address) {
    std::uint8_t& here = shadow.marks({address, 1}).front();
    if (!(here & mark::kUnverified))
      continue;
    if (auto found = watches_.upper_bound(address); found != watches_.begin()) {
      auto& [begin, watch] = *--found;
      if (address - begin < watch.size) {
        const std::size_t offset = (address - begin) / kPiece * kPiece;
        verify_piece(shadow, {begin + offset, std::min(kPiece, watch.size - offset)},
                     *watch.original, offset);
        watch.verified.push_back(offset);
        with_verified_pieces_.insert(begin);
        continue;
      }
    }
    // Its watch has ended.
    here = mark::live(here & ~mark::kUnverified);
  }
}

void VirtualTracker::verify_piece(Shadow& shadow, abi::Range piece, HostOriginal& original,
                                  std::size_t offset) {
  piece.size = std::min(piece.size, shadow.range().begin + shadow.range().size - piece.begin);
  const std::span before(before_.data(), piece.size), now(now_.data(), piece.size);
  if (!original.find_changes(offset, before, now))
    return change_facts(shadow.marks(piece),
                        [](std::uint8_t old, std::size_t) { return old & ~mark::kUnverified; });
  const auto* copy = static_cast<const std::uint8_t*>(pointer_to(piece.begin));
  change_facts(shadow.marks(piece), [&](std::uint8_t old, std::size_t index) {
    if (before[index] == now[index])
      return old & ~mark::kUnverified;
    return (old & ~(mark::kUnverified | mark::kStale)) |
           (now[index] == copy[index] ? 0 : mark::kStale);
  });
}

} // namespace offcheck
