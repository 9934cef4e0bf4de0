#include "diagnostics/faults/kernel_fault.h"

#include "diagnostics/faults/recent_launches.h"
#include "diagnostics/source_names.h"
#include "images/library.h"

namespace offcheck {
namespace {

/// How far from a pointer an access is taken to have gone through it.
constexpr std::size_t kPointerReach = std::size_t{1} << 20;

std::string name_pointer(const MapItem& item) {
  const std::string text = parse_item_name(item.name).text;
  return text.empty() ? "a pointer that it was given" : "the pointer '" + text + "'";
}

/// Pointers that the region uses and that had nothing to stand for on the device, so the kernel
/// got the host's values. With an address, only the one that leads there.
std::string describe_untranslated(const DeviceFault& fault, const FailedLaunch& launch) {
  const auto describe = [](const MapItem& item) {
    return "\n  " + name_pointer(item) +
           (item.base ? format(" holds %#zx, and what it points to is not mapped", item.base)
                      : " is null");
  };
  // A device that gives a page does not say where in it.
  const Address last = fault.address.value_or(0) + (fault.size >= kPage ? fault.size - 1 : 0);
  const MapItem* nearest = nullptr;
  std::string all;
  for (const MapItem& item : launch.items) {
    if (item.role != Role::Lookup || !item.has(kParameter) || item.device != item.base)
      continue;
    if (!fault.address && (!item.base || is_readable(item.base)))
      all += describe(item);
    if (last - item.base < kPointerReach && (!nearest || item.base > nearest->base))
      nearest = &item;
  }
  return !fault.address ? all : nearest ? describe(*nearest) : "";
}

/// All that can be said without an address is which arguments look wrong.
std::string describe_freed_arguments(const FailedLaunch& launch, const Evidence& evidence) {
  std::string text;
  for (Address word : launch.words) {
    const std::optional<Record> record = evidence.ledger.find(word);
    const auto is_translation = [&](const MapItem& item) {
      return item.role != Role::Value && item.device == word && item.device != item.base;
    };
    const auto holds = [&](const Record& live) { return word - live.address < live.size; };
    if (record && record->freed && std::ranges::none_of(launch.items, is_translation) &&
        std::ranges::none_of(evidence.present, holds))
      text += "\n  an argument points to freed memory:" + describe_position(word, 1, *record) +
              describe_history(*record);
  }
  return text;
}

Verdict judge(const DeviceFault& fault, const FailedLaunch& launch) {
  if (fault.kind != DeviceFault::Kind::Memory)
    return {fault.kind == DeviceFault::Kind::Trap ? "trap" : ""};
  std::vector<Record> present;
  add_mappings(present, launch.device, launch.mappings);
  const Evidence evidence{Ledger::get(), present};
  if (!fault.address)
    return {"memory fault",
            describe_freed_arguments(launch, evidence) + describe_untranslated(fault, launch)};
  const Address address = *fault.address;
  const bool is_host_memory = is_readable(address);
  Verdict verdict =
      judge_access({launch.device, address, fault.size, fault.ground, is_host_memory}, evidence);
  if (address < kNullRegion || (is_host_memory && fault.ground == DeviceFault::Ground::Unknown &&
                                !evidence.ledger.find(address)))
    verdict.details += describe_untranslated(fault, launch);
  return verdict;
}

} // namespace

std::string describe_launch(const Entry& entry, int device) {
  std::string name = describe_kernel(entry.name);
  // A symbol of GCC's or CUDA's has no line, but the host's function for it may.
  if (parse_kernel_name(entry.name).line == 0)
    if (const unsigned line = line_of_function(entry.host))
      name.insert(std::min(name.rfind(" ["), name.size()), format(", line %u", line));
  return format("kernel %s on device %d", name.c_str(), device);
}

std::string compose_report(const Verdict& verdict, const std::string& launch, std::string_view text,
                           const char* heading, std::span<const Address> stack) {
  std::string report = verdict.name.empty() ? launch : verdict.name + " in " + launch;
  report.append(": ").append(text).append(verdict.details);
  if (const std::string frames = describe_stack(stack); !frames.empty())
    report += format("\n  %s:%s", heading, frames.c_str());
  return report + describe_recent_launches();
}

std::string describe_fault(const DeviceFault& fault, const FailedLaunch& launch) {
  begin_fatal_report();
  return compose_report(judge(fault, launch), describe_launch(launch.entry, launch.device),
                        fault.what(), "launched from", capture_stack());
}

} // namespace offcheck
