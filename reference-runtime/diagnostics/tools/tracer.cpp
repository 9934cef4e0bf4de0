#include "diagnostics/tools/tracer.h"

#include "diagnostics/error.h"
#include "diagnostics/source_names.h"
#include "diagnostics/tools/mapping_trace.h"
#include "diagnostics/tools/wording.h"
#include "diagnostics/trace.h"
#include "entry/runtime.h"

#include <cinttypes>

namespace offcheck {
namespace {

std::string map_type(const MapItem& item, ConstructKind kind) {
  std::string text = kind == ConstructKind::Update ? "motion(" : "map(";
  for (const auto& [flag, word] : {std::pair{kAlways, "always, "},
                                   {kClose, "close, "},
                                   {kPresent, "present, "},
                                   {kHold, "ompx_hold, "}})
    text += item.has(flag) ? word : "";
  if (item.has(kTo) || item.has(kFrom))
    text.append(item.has(kTo) ? "to" : "").append(item.has(kFrom) ? "from" : "");
  else
    text += item.has(kDelete) ? "delete" : kind == ConstructKind::ExitData ? "release" : "alloc";
  return text + ")";
}

std::string describe_item(const MapItem& item, ConstructKind kind) {
  const std::string name = parse_item_name(item.name).text;
  const std::string quoted = name.empty() ? "" : " '" + name + "'";
  const std::string storage = describe_storage(item.name, item.begin, item.size);
  std::string text = item.has(kImplicit) ? "implicit " : "";
  if (item.role == Role::Value)
    text += "value" + quoted;
  else if (item.role == Role::Private)
    text += (item.has(kTo) ? "firstprivate " : "private ") + storage;
  else if (item.role == Role::Lookup)
    text += (item.pointer ? "attached pointer" : "pointer") + quoted;
  else
    text += map_type(item, kind) + " " + storage;
  const std::string declaration = describe_declaration(item.name);
  return declaration.empty() ? text : text + ", declared at " + declaration;
}

void trace_items(const Device& device, std::span<const MapItem> items, ConstructKind kind) {
  for (const MapItem& item : items) {
    if (item.role == Role::Value && !item.has(kParameter))
      continue; // One of flang's empty members.
    std::string text = "  " + describe_item(item, kind);
    if (item.has(kParameter) && kind == ConstructKind::Target)
      text += format(", passed as 0x%zx", item.role == Role::Value ? item.base : item.device);
    trace(device.number(), text);
  }
}

std::string in_construct() {
  const ConstructEvent* construct = current_construct();
  return construct ? " (" + describe_construct(*construct) + ")" : "";
}

/// For what no map clause decides: private items, and the memory routines.
void trace_copy(const MemoryEvent& event) {
  const bool inwards = event.to.device != nullptr;
  const Memory& near = inwards ? event.to : event.from;
  const Memory& far = inwards ? event.from : event.to;
  const std::string what = describe_storage(event.name, far.address, event.size) +
                           (far.device ? format(" of device %d", far.device->number()) : "");
  const char* why = event.handle ? "it is firstprivate" : "a routine asks for it";
  trace(near.device->number(),
        format("copied %s %s, device address %#zx: %s%s", inwards ? "in" : "out", what.c_str(),
               near.address, why, in_construct().c_str()));
}

class Tracer final : public Observer {
public:
  using Observer::begin;
  using Observer::end;

  void begin(const ConstructEvent& event) override {
    if (is_traced(Trace::Arguments))
      trace(event.device.number(), describe_construct(event) + " begins");
  }

  void end(const ConstructEvent& event) override {
    if (event.kind == ConstructKind::Target && is_traced(Trace::Table))
      trace_table(event.device.number());
  }

  void failed(const ConstructEvent& event) override {
    if (is_traced(Trace::Table))
      trace_table(event.device.number());
  }

  void decided(const MappingEvent& event) override {
    if (trace_bits.load(std::memory_order_relaxed) == 0)
      return;
    // A region's items are listed at its launch, when all have their values.
    const ConstructEvent* construct = current_construct();
    if (is_traced(Trace::Arguments) && construct && construct->kind != ConstructKind::Target)
      trace_items(event.device, event.construct.items, event.step);
    trace_decisions(event, origins_);
  }

  void end(const MemoryEvent& event) override {
    const Device* device = event.to.device ? event.to.device : event.from.device;
    if (!device)
      return;
    if (event.block)
      return trace_change(*device, event.action, *event.block);
    if (event.action == MemoryAction::Copy && is_traced(Trace::Transfers))
      trace_copy(event);
  }

  void begin(const LaunchEvent& event) override {
    if (is_traced(Trace::Arguments))
      trace_items(event.device, event.items, ConstructKind::Target);
    if (!is_traced(Trace::Launches))
      return;
    const std::string& symbol = event.entry.name;
    std::string text = "launching " + symbol;
    if (const std::string source = kernel_source(symbol); source != symbol)
      text += " (" + source + ")";
    text += event.launch.packed
                ? format(" with %zu bytes of arguments", event.launch.words.size_bytes())
                : format(" with %zu arguments", event.launch.words.size());
    if (const GpuKernelTraits* traits = event.kernel.gpu_traits()) {
      constexpr std::array kModes = {"bare", "generic", "SPMD", "converted"};
      text += format(", %" PRIu64 " blocks of %" PRIu64 " threads, in %s mode",
                     total(event.launch.grid.teams), total(event.launch.grid.threads),
                     kModes[static_cast<std::size_t>(traits->mode) % kModes.size()]);
    }
    trace(event.device.number(), text);
  }

private:
  /// The changes to a table that no construct makes.
  void trace_change(const Device& device, MemoryAction action, const Block& block) {
    if (!is_traced(Trace::MappingChanges))
      return;
    if (action == MemoryAction::Associate)
      trace(device.number(), "mapped " + describe_block(block) + ": " + why_permanent(block));
    if (action == MemoryAction::Disassociate ||
        (action == MemoryAction::Release && !block.doomed)) {
      trace(device.number(), "unmapped " + describe_block(block));
      origins_.remove(device, block);
    }
  }

  BlockOrigins origins_;
};

} // namespace

void set_trace_bits(std::uint32_t bits) {
  if (bits != 0) {
    static constinit std::once_flag added;
    std::call_once(added, [] { add_observer(*new Tracer); });
    watch_constructs();
  }
  trace_bits = bits;
}

void trace_table(int device) {
  const std::vector<Mapping> mappings = Runtime::get().context(device).data().mappings();
  trace(device, format("%zu mappings", mappings.size()));
  for (const Mapping& mapping : mappings)
    trace(device,
          format("%s, device address %#zx, %s references, %" PRIu64 " holds",
                 describe_storage(mapping.name, mapping.host, mapping.size).c_str(), mapping.device,
                 is_counted(mapping.kind) ? std::to_string(mapping.references).c_str() : "infinite",
                 mapping.holds));
}

} // namespace offcheck
