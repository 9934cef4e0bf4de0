#include "diagnostics/checks/finding.h"

#include "diagnostics/faults/ledger.h"
#include "diagnostics/source_names.h"

namespace offcheck {
namespace {

using AccessKind = DeviceAccess::Kind;

std::string construct_location() {
  const ConstructEvent* construct = current_construct();
  return describe_location(construct ? construct->location : nullptr);
}

std::string describe_deed(const DeviceAccess& access) {
  const char* verb = access.kind == AccessKind::Write          ? "wrote"
                     : access.kind == AccessKind::UnwrittenUse ? "read"
                     : access.kind == AccessKind::StaleRead    ? "read"
                                                               : "copied";
  return format("%s %s %zu bytes at %#zx, in %s", access.who.c_str(), verb, access.size,
                access.address, access.place.describe().c_str());
}

const char* hint_for_unwritten(const std::optional<Record>& variable) {
  if (!variable || variable->origin == Origin::Global)
    return "write it before it is used; memory from malloc and omp_alloc, and a variable that "
           "threads share, start with no value";
  if (variable->origin == Origin::Private)
    return "a private variable starts with no value; firstprivate gives it the host's";
  if (variable->origin == Origin::Routine)
    return "fill it first, with omp_target_memcpy, omp_target_memset or a kernel";
  return "map it with `to` or `tofrom`, or write it first; once it is present, only `always` or "
         "`target update to` copies it";
}

const char* hint_for_dropped(Ending ending) {
  if (ending == Ending::Global)
    return "a `declare target` variable is always present, so `from` copies nothing; use "
           "`always, from` or `target update from`";
  if (ending == Ending::StillMapped)
    return "`from` copies only when the last reference goes; end the mapping with `target exit "
           "data map(from: ...)`, or use `target update from`";
  return "if the host needs them, use `from` or `tofrom` on the construct that ends the mapping, "
         "or `target update from` before it";
}

} // namespace

Finding describe_access(int device, const KernelAccess& done) {
  const DeviceAccess& access = done.access;
  const std::optional<Record> variable = Ledger::get().find(access.address);
  const bool is_stale = access.kind == AccessKind::StaleRead;
  const bool is_use = access.kind == AccessKind::UnwrittenUse;
  const char* headline = is_stale ? "read of a stale copy"
                         : is_use ? "use of unwritten data"
                                  : "copy of unwritten data";
  std::string message =
      format("%s in %s: %s", headline, done.launch.c_str(), describe_deed(access).c_str());
  if (access.use != access.place && access.use.line != 0)
    message += "\n  the value was used in " + access.use.describe();
  message += is_stale ? "\n  the host has changed those bytes since they were last copied"
                      : "\n  nothing has been copied to those bytes, or written there";
  if (variable)
    message +=
        describe_position(access.address, access.size, *variable) + describe_history(*variable);
  return {is_stale ? Finding::Kind::StaleCopy : Finding::Kind::UnwrittenData,
          is_use || access.kind == AccessKind::UnwrittenValueCopy,
          device,
          construct_location(),
          message,
          is_stale ? "if the kernel needs the new value, use `target update to` before it, or map "
                     "it with `always, to`"
                   : hint_for_unwritten(variable),
          variable,
          done.symbol,
          access};
}

Finding describe_overrun(const Record& section, const HeapBlock& block) {
  const Address block_end = block.begin + block.size;
  const std::string how =
      section.host < block.begin
          ? format("starts %zu bytes before", block.begin - section.host)
          : format("runs %zu bytes past the end of", section.host + section.size - block_end);
  const bool is_routine = section.origin == Origin::Routine;
  std::string message =
      format("%s outside its host allocation on device %d: %s %s a heap block of %zu bytes at %#zx",
             is_routine ? "copy" : "section", section.device,
             describe_storage(section.name, section.host, section.size).c_str(), how.c_str(),
             block.size, block.begin);
  if (const std::string declaration = describe_declaration(section.name); !declaration.empty())
    message += "\n  declared at " + declaration;
  if (const std::string frames = describe_stack(section.made.stack); !frames.empty())
    message += "\n  called from:" + frames;
  return {Finding::Kind::HeapOverrun,
          true,
          section.device,
          construct_location(),
          message,
          is_routine ? "check the offset and the length, which are in bytes"
                     : "check its bounds against the allocation; in C and C++ a section is "
                       "[first:count], in elements",
          section};
}

Finding describe_dropped(int device, UnsavedResults results, Ending ending,
                         const std::optional<KernelAccess>& writer) {
  const std::optional<Record> variable = Ledger::get().find(results.first);
  std::string message =
      format("results dropped on device %d: device code changed %zu bytes that were not copied "
             "back before %s",
             device, results.count,
             ending == Ending::Unmapped ? "they were unmapped" : "the program's end");
  if (variable)
    message += describe_position(results.first, 1, *variable) + describe_history(*variable);
  if (writer)
    message += "\n  last written by " + writer->launch + ": " + describe_deed(writer->access);
  return {Finding::Kind::DroppedResults,
          false,
          device,
          construct_location(),
          message,
          hint_for_dropped(ending),
          variable,
          writer ? writer->symbol : "",
          writer ? std::optional(writer->access) : std::nullopt};
}

std::string identity_of(const Finding& finding) {
  std::string identity =
      format("%d %d %s", static_cast<int>(finding.kind), finding.is_error, finding.kernel.c_str());
  if (const std::optional<Record>& variable = finding.variable) {
    const bool has_name = !parse_item_name(variable->name).text.empty();
    identity += has_name ? format(" %s", variable->name) : format(" %zu", variable->size);
    identity += variable->made.location ? variable->made.location : "";
  }
  return identity;
}

} // namespace offcheck
