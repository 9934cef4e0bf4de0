// Deals with the accesses that an image cannot settle from the marks alone. Each block that is
// running has one, which is used on its fibers' stacks.
#pragma once

#include "devices/virtual/access_log.h"

#include <cstring>

namespace offcheck {

class AccessChecker {
public:
  explicit AccessChecker(const VirtualLaunch& launch) : launch_(launch) {}

  /// A short cut for what the mapping checks see most: a further write to a mapping at a site that
  /// has been logged. For anything else it does nothing, and returns false.
  bool try_write(abi::Range range, std::uint32_t site);

  // See abi/virtual_gpu.h. None of them returns if the thread has gone wrong.
  std::uint64_t check(Fiber& fiber, abi::Access access, abi::Range range, std::uint32_t site,
                      std::uint32_t flow);
  void copy(Fiber& fiber, abi::Range to, abi::Range from, std::uint32_t site);
  void pass_unwritten(Fiber& fiber, abi::Range to, std::uint64_t bits, bool is_used,
                      std::uint32_t site, std::uint32_t flow);
  void heap_event(Fiber& fiber, abi::HeapEvent event, Address address, std::uint32_t site);

private:
  /// The bits that the marks of a range have in common, and those that any of them has.
  struct Summary {
    std::uint8_t all = 0xff, any = 0;
  };

  static Summary summarise(std::span<const std::uint8_t> marks);
  /// Null for memory that the thread may use and that has no marks.
  Shadow* find_shadow(Fiber& fiber, abi::Access access, AccessLog::Step step) const;
  Summary prepare(Shadow& shadow, abi::Range range) const;
  std::uint64_t check_dead(Fiber& fiber, abi::Access access, const Shadow& shadow,
                           AccessLog::Step step, std::uint32_t flow);
  /// The extent of the access, unless that was the last to be logged for its kind and site.
  std::optional<abi::Range> find_unlogged(DeviceAccess::Kind kind, const Shadow& shadow,
                                          AccessLog::Step step);
  void log(DeviceAccess::Kind kind, const Fiber& fiber, const Shadow& shadow, AccessLog::Step step);
  [[noreturn]] void fail_unwritten(Fiber& fiber, AccessLog::Step read, std::uint32_t use_site);

  const VirtualLaunch& launch_;

  struct Origin {
    AccessLog::Step read;
    bool is_dead; ///< The bytes were not live, as against not written.
  };
  /// For each flow of values, the last read that brought it unwritten bits.
  std::array<Origin, abi::kFlows> origins_{};

  struct Logged {
    DeviceAccess::Kind kind;
    abi::Range extent;
  };
  /// By site and kind, so that a loop asks the log only once.
  std::array<Logged, 64> logged_{};
  Logged& last_logged(DeviceAccess::Kind kind, std::uint32_t site) {
    return logged_[(std::size_t{site} * 5 + static_cast<std::size_t>(kind)) % logged_.size()];
  }
};

inline bool AccessChecker::try_write(abi::Range range, std::uint32_t site) {
  const Logged& last = last_logged(DeviceAccess::Kind::Write, site);
  const Shadow& shadow = launch_.memory.own.shadow();
  if (last.kind != DeviceAccess::Kind::Write || !last.extent.holds(range.begin) ||
      !shadow.range().holds(range.begin, range.size))
    return false;
  const auto write = [marks = shadow.marks(range).data()]<typename Word>(Word word) {
    constexpr Word kEveryByte = static_cast<Word>(~Word{0}) / 0xff;
    std::memcpy(&word, marks, sizeof word);
    if ((word & kEveryByte * (mark::kLive | mark::kUnverified)) != kEveryByte * mark::kLive)
      return false;
    word = kEveryByte * mark::kPlain;
    std::memcpy(marks, &word, sizeof word);
    return true;
  };
  return range.size == 4   ? write(std::uint32_t{})
         : range.size == 8 ? write(std::uint64_t{})
         : range.size == 2 ? write(std::uint16_t{})
                           : range.size == 1 && write(std::uint8_t{});
}

} // namespace offcheck
