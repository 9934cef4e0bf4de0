#include "diagnostics/faults/leaks.h"

#include <algorithm>

namespace offcheck {
namespace {

struct Group {
  Record first;
  std::size_t count = 0, bytes = 0;
};

std::string describe_group(const Group& group) {
  const Record& record = group.first;
  const char* state = record.origin == Origin::Routine  ? "allocated"
                      : record.origin == Origin::Mapped ? "mapped"
                                                        : "associated";
  std::string text = format("leak: %s is still %s on %s", describe_record(record).c_str(), state,
                            describe_device(record.device).c_str());
  if (record.kind != MemoryKind::Device)
    text += format(", in %s", describe_kind(record.kind));
  if (group.count > 1)
    text += format(", with %zu more from the same place; %zu bytes in all", group.count - 1,
                   group.bytes);
  return text + describe_history(record);
}

} // namespace

std::vector<std::string> describe_leaks(const Evidence& evidence) {
  std::vector<Group> groups;
  std::map<std::tuple<int, Origin, Address, Site>, std::size_t> places;
  const auto add = [&](const Record& record) {
    const auto [place, is_new] = places.try_emplace(
        {record.device, record.origin, address_of(record.name), record.made}, groups.size());
    Group& group = is_new ? groups.emplace_back(Group{record}) : groups[place->second];
    ++group.count;
    group.bytes += record.size;
  };

  // The tables say what is mapped, also where that takes no memory. The ledger adds the sites.
  for (const Record& present : evidence.present) {
    const std::optional<Record> known = evidence.ledger.find(present.address);
    if (present.origin == Origin::Mapped && known && !known->freed && known->host == present.host)
      add(*known);
    else if (present.origin != Origin::Global)
      add(present);
  }
  evidence.ledger.for_each([&](const Record& record) {
    if (record.origin == Origin::Routine && !record.freed)
      add(record);
  });

  std::ranges::sort(groups, std::greater(),
                    [](const Group& group) { return std::pair(group.bytes, group.first.address); });
  std::vector<std::string> texts(groups.size());
  std::ranges::transform(groups, texts.begin(), describe_group);
  return texts;
}

} // namespace offcheck
