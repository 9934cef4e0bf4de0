// The reasons are those that the rules act on, and what is copied is read from their plan.
#include "diagnostics/tools/mapping_trace.h"

#include "diagnostics/error.h"
#include "diagnostics/source_names.h"
#include "diagnostics/tools/wording.h"
#include "diagnostics/trace.h"
#include "mapping/reasons.h"

#include <algorithm>
#include <cinttypes>
#include <set>

namespace offcheck {
namespace {

/// The host bytes that a plan copies in one direction.
class PlannedBytes {
public:
  PlannedBytes(const Plan& plan, Direction direction) {
    std::vector<std::pair<Address, Address>> ranges;
    for (const Transfer& transfer : plan.transfers)
      if (transfer.direction == direction)
        ranges.emplace_back(transfer.host, transfer.host + transfer.size);
    std::ranges::sort(ranges);
    for (const auto& range : ranges) {
      if (ranges_.empty() || ranges_.back().second < range.first)
        ranges_.push_back(range);
      ranges_.back().second = std::max(ranges_.back().second, range.second);
    }
  }

  std::size_t within(Address begin, Address end) const {
    std::size_t bytes = 0;
    for (auto range = std::ranges::upper_bound(ranges_, begin, {}, &Range::second);
         range != ranges_.end() && range->first < end; ++range)
      bytes += std::min(end, range->second) - std::max(begin, range->first);
    return bytes;
  }

private:
  using Range = std::pair<Address, Address>;
  std::vector<Range> ranges_; ///< In order, and apart.
};

std::string describe_part(const char* name, const Block& block, Address begin, Address end) {
  return describe_storage(name, begin, end - begin) +
         format(", device address %#zx", block.to_device(begin));
}

/// The compiler's own item for a struct's extent or a member's pointer, which the next explains.
bool only_holds(const MapItem& item, std::span<const MapItem> later) {
  const auto next = std::ranges::find(later, Role::Storage, &MapItem::role);
  return !item.has(kTo) && !item.has(kFrom) && next != later.end() &&
         (next->pointer - item.begin < item.size ||
          (item.begin <= next->begin && next->end() <= item.end()));
}

class Explainer {
public:
  Explainer(const MappingEvent& event, BlockOrigins& origins)
      : event_(event), origins_(origins),
        planned_{{{event.plan, Direction::ToDevice}, {event.plan, Direction::ToHost}}} {
    if (const ConstructEvent* construct = current_construct()) {
      const bool ends = construct->kind == ConstructKind::Target && !enters();
      where_ = (ends ? "end of " : "") + describe_construct(*construct);
    }
  }

  void explain() {
    const std::span<const MapItem> items = event_.construct.items;
    for (const MapItem& item : items) {
      if (item.role == Role::Storage && item.size != 0)
        explain_storage(item, !only_holds(item, items.subspan(&item - items.data() + 1)));
      else if (enters() && (item.role == Role::Storage || item.role == Role::Lookup) &&
               item.size == 0 && (item.has(kParameter) || item.has(kResult)))
        explain_pointer(item);
    }
    for (const PointerWrite& write : event_.plan.pointer_writes)
      say(Trace::Transfers,
          format("set the device's copy of the pointer at %#zx to %#zx", write.host, write.value));
    for (const Block* block : event_.plan.removals) {
      say(Trace::MappingChanges, "unmapped " + describe_block(*block));
      origins_.remove(event_.device, *block);
    }
  }

private:
  bool enters() const { return event_.step == ConstructKind::EnterData; }

  void say(Trace kind, const std::string& text) const {
    if (is_traced(kind))
      trace(event_.device.number(), where_.empty() ? text : text + " (" + where_ + ")");
  }

  void explain_pointer(const MapItem& item) const {
    const std::string name = parse_item_name(item.name).text;
    const std::string pointer =
        format("the pointer %s(%#zx)", name.empty() ? "" : ("'" + name + "' ").c_str(), item.begin);
    if (item.block)
      say(Trace::ExistingMappings, pointer + " leads to " + describe_block(*item.block));
    else
      say(Trace::EmptyMappings, pointer + " leads to nothing on the device, and keeps its value");
  }

  void explain_storage(const MapItem& item, bool is_listed) {
    Address next = item.begin;
    event_.construct.table.for_each(item.begin, item.end(), [&](const Block& block) {
      const Address begin = std::max(item.begin, block.begin);
      explain_absence(item, next, begin);
      next = std::min(item.end(), block.end);
      if (seen_.insert(&block).second)
        explain_block(block);
      if (is_listed && is_traced(Trace::Transfers))
        explain_copies(item, block, begin, next);
    });
    if (is_listed)
      explain_absence(item, next, item.end());
  }

  void explain_absence(const MapItem& item, Address begin, Address end) const {
    if (begin >= end)
      return;
    const std::string part = describe_storage(item.name, begin, end - begin);
    const bool inwards = enters() || (event_.step == ConstructKind::Update && item.has(kTo));
    say(Trace::EmptyMappings, "found nothing on the device for " + part);
    if (inwards || item.has(kFrom))
      say(Trace::Transfers, format("did not copy %s %s: it is not present on the device",
                                   inwards ? "in" : "out", part.c_str()));
  }

  void explain_block(const Block& block) {
    if (!event_.construct.created(block))
      return say(Trace::ExistingMappings, "found " + describe_block(block) + ": " + counts(block));
    origins_.add(event_.device, block, where_);
    say(Trace::MappingChanges, "mapped " + describe_block(block));
  }

  void explain_copies(const MapItem& item, const Block& block, Address begin, Address end) const {
    const auto tell = [&](Direction direction, Reason reason) {
      const char* way = direction == Direction::ToDevice ? "in" : "out";
      const std::size_t bytes = planned_.at(static_cast<std::size_t>(direction)).within(begin, end);
      const bool copied = calls_for_copy(reason) && bytes != 0;
      std::string why = in_words(reason, item, block);
      if (calls_for_copy(reason) && block.kind == BlockKind::Shared)
        why = "under unified shared memory the device uses the host's storage";
      else if (calls_for_copy(reason) && bytes == 0)
        why = "it is an attached pointer, of which each side keeps its own value";
      else if (copied && bytes < end - begin)
        why += format("; %zu bytes of attached pointers are left alone", end - begin - bytes);
      say(Trace::Transfers,
          format("%s %s %s: %s", copied ? "copied" : "did not copy", way,
                 describe_part(item.name ? item.name : block.name, block, begin, end).c_str(),
                 why.c_str()));
    };
    if (enters())
      return tell(Direction::ToDevice, reason_on_entry(event_.construct, item, block));
    if (event_.step == ConstructKind::ExitData)
      return tell(Direction::ToHost, reason_on_exit(item, block));
    if (item.has(kTo))
      tell(Direction::ToDevice, Reason::Motion);
    if (item.has(kFrom))
      tell(Direction::ToHost, Reason::Motion);
  }

  std::string in_words(Reason reason, const MapItem& item, const Block& block) const {
    switch (reason) {
    case Reason::New:
      return "it is new on the device";
    case Reason::LastReference:
      return "its reference count has reached zero";
    case Reason::Always:
      return "it has the 'always' modifier";
    case Reason::Motion:
      return "an update asks for it";
    case Reason::MapType:
      return enters()            ? "its map type has no 'to'"
             : item.has(kDelete) ? "its map type is 'delete'"
                                 : "its map type has no 'from'";
    case Reason::AlreadyPresent:
      return "it is already present: " + counts(block);
    case Reason::StillPresent:
      break;
    }
    const bool only_held = is_counted(block.kind) && block.references == 0;
    return (only_held ? "ompx_hold keeps it present: " : "it stays present: ") + counts(block);
  }

  /// As this construct leaves them.
  std::string counts(const Block& block) const {
    if (!is_counted(block.kind))
      return format("%s, so its reference count is infinite", why_permanent(block));
    std::string text = format("reference count %" PRIu64, block.references);
    if (block.holds != 0)
      text += format(", hold count %" PRIu64, block.holds);
    const std::string origin = origins_.find(event_.device, block);
    return origin.empty() ? text : text + ", mapped by " + origin;
  }

  const MappingEvent& event_;
  BlockOrigins& origins_;
  std::array<PlannedBytes, 2> planned_; ///< By direction.
  std::string where_;
  std::set<const Block*> seen_;
};

} // namespace

void BlockOrigins::add(const Device& device, const Block& block, std::string construct) {
  std::lock_guard lock(mutex_);
  origins_[{device.number(), block.begin}] = {block.created_by, std::move(construct)};
}

void BlockOrigins::remove(const Device& device, const Block& block) {
  std::lock_guard lock(mutex_);
  origins_.erase({device.number(), block.begin});
}

std::string BlockOrigins::find(const Device& device, const Block& block) {
  std::lock_guard lock(mutex_);
  // The block may have been made again while nothing was traced.
  const auto found = origins_.find({device.number(), block.begin});
  return found != origins_.end() && found->second.number == block.created_by
             ? found->second.construct
             : "";
}

void trace_decisions(const MappingEvent& event, BlockOrigins& origins) {
  Explainer(event, origins).explain();
}

std::string describe_block(const Block& block) {
  return describe_part(block.name, block, block.begin, block.end);
}

const char* why_permanent(const Block& block) {
  return block.kind == BlockKind::Associated ? "omp_target_associate_ptr gave it storage"
         : block.kind == BlockKind::Global   ? "it is a declare target variable"
                                             : "it points to a declare target variable";
}

} // namespace offcheck
