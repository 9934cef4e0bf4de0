// Whether an item is copied, and why. The rules act on these answers, and traces repeat them.
#pragma once

#include "mapping/rules.h"

namespace offcheck {

enum class Reason : std::uint8_t {
  // For a copy.
  New,           ///< This construct made the block.
  LastReference, ///< This construct removes the block.
  Always,
  Motion, ///< `target update` asks for it.
  // Against one.
  MapType, ///< It has no `to` on entry, or no `from` on exit.
  AlreadyPresent,
  StillPresent,
};

inline bool calls_for_copy(Reason reason) {
  return reason < Reason::MapType;
}

inline Reason reason_on_entry(const Construct& construct, const MapItem& item, const Block& block) {
  if (!item.has(kTo))
    return Reason::MapType;
  if (construct.created(block))
    return Reason::New;
  return item.has(kAlways) ? Reason::Always : Reason::AlreadyPresent;
}

/// Once every item of the construct has given up its reference.
inline Reason reason_on_exit(const MapItem& item, const Block& block) {
  if (!item.has(kFrom))
    return Reason::MapType;
  if (block.doomed)
    return Reason::LastReference;
  return item.has(kAlways) ? Reason::Always : Reason::StillPresent;
}

} // namespace offcheck
