#include "diagnostics/faults/memory_watch.h"

#include "diagnostics/faults/guarded_memory.h"
#include "diagnostics/faults/kernel_fault.h"
#include "diagnostics/faults/recent_launches.h"
#include "diagnostics/source_names.h"
#include "mapping/block.h"

namespace offcheck {
namespace {

using Ground = DeviceFault::Ground;

/// The least that a virtual GPU leaves unused on each side of an allocation.
constexpr std::size_t kRedZone = 16;

/// An address in this thread's copy that was freed, and may or may not be in use again.
constinit thread_local Address doubtful_address = 0;

/// The routines keep their own records, whether or not anything is watched.
bool is_of_a_list_item(const MemoryEvent& event) {
  return event.block || event.from.address;
}

bool is_global(const Block* block) {
  return block && block->kind == BlockKind::Global;
}

Record record_of(const MemoryEvent& event, Origin origin) {
  return {.device = event.to.device->number(),
          .address = event.to.address,
          .size = event.size,
          .origin = origin,
          .host = event.from.address,
          .name = keep_text(event.name),
          .made = origin == Origin::Global ? Site{} : Site::of_construct(event.name != nullptr)};
}

[[noreturn]] void end_with(const Verdict& verdict, const std::string& where, std::string_view text,
                           const char* heading) {
  const ConstructEvent* construct = current_construct();
  terminate_program(describe_location(construct ? construct->location : nullptr),
                    compose_report(verdict, where, text, heading, capture_stack()));
}

Verdict judge_damage(int device, Address byte) {
  begin_fatal_report();
  return judge_access({device, byte, 1, Ground::Unallocated}, {Ledger::get()});
}

std::string describe_doubt() {
  const std::optional<Record> record = Ledger::get().find(doubtful_address);
  return record && record->freed
             ? "\n  this may be a use after free:" +
                   describe_position(doubtful_address, 1, *record) + describe_history(*record)
             : "";
}

} // namespace

// An image's heap and tables are allocated unseen, perhaps where the program's memory was.
void MemoryWatch::image_loaded(const ImageEvent& event) {
  if (is_virtual(event.device))
    Ledger::get().forget_freed(event.device.number());
}

void MemoryWatch::begin(const MemoryEvent& event) {
  // The mapping rules keep a copy inside its block, but the program may free associated memory.
  const bool is_checked = !event.block || event.block->kind == BlockKind::Associated;
  switch (event.action) {
  case MemoryAction::Release:
    if (const auto byte =
            is_guarded_ ? GuardedMemory::get().find_damage(event.to.address) : std::nullopt) {
      const int device = event.to.device->number();
      end_with(judge_damage(device, *byte), "memory of " + describe_device(device),
               format("something wrote at %#zx, which was found as the memory was freed", *byte),
               "found in");
    }
    if (is_of_a_list_item(event))
      Ledger::get().free_storage(event.to.address, Site::of_construct(event.name != nullptr));
    break;
  case MemoryAction::Copy:
    if (is_checked) {
      check_range("a copy from", event.from, event.size);
      check_range("a copy to", event.to, event.size);
    }
    break;
  case MemoryAction::Fill:
    check_range("a fill on", event.to, event.size);
    break;
  case MemoryAction::Disassociate:
    if (is_global(event.block))
      Ledger::get().forget(event.to.address);
    break;
  default:
    break;
  }
}

void MemoryWatch::end(const MemoryEvent& event) {
  failure_note = nullptr;
  if (event.action == MemoryAction::Associate && is_global(event.block))
    Ledger::get().add(record_of(event, Origin::Global));
  if (event.action == MemoryAction::Allocate && event.to.address && is_of_a_list_item(event))
    Ledger::get().add(record_of(event, event.block ? Origin::Mapped : Origin::Private));
}

void MemoryWatch::end(const LaunchEvent& event) {
  if (!is_guarded_ || event.kernel.gpu_traits())
    return;
  const int device = event.device.number();
  for (const MapItem& item : event.items) {
    const Address used =
        item.role == Role::Value ? item.base : item.device + item.begin - item.base;
    if (const std::optional<Address> byte = GuardedMemory::get().find_damage(used))
      end_with(judge_damage(device, *byte), describe_launch(event.entry, device),
               format("something wrote at %#zx, which was found as the kernel ended", *byte),
               "launched from");
  }
}

// A record of freed memory proves nothing where others allocate from the same source, as the host's
// code and a vendor's libraries do.
void MemoryWatch::check_range(const char* action, Memory memory, std::size_t size) const {
  const auto [device, address] = memory;
  if (!device || size == 0)
    return;
  Ground ground = is_guarded_ ? GuardedMemory::get().ground_at(address) : Ground::Unknown;
  if (ground == Ground::Unknown) {
    const bool has_red_zones = is_virtual(*device);
    const std::optional<Record> record = Ledger::get().find(address, has_red_zones ? kRedZone : 0);
    if (!record || record->device == abi::kInitialDevice)
      return;
    const bool is_in_arena = has_red_zones && record->device == device->number() &&
                             record->kind == MemoryKind::Device && record->origin != Origin::Global;
    if (address - record->address >= record->size) {
      if (!is_in_arena || record->freed || Ledger::get().find(address))
        return;
      ground = Ground::Unallocated;
    } else if (record->freed && !is_in_arena) {
      doubtful_address = address;
      failure_note = describe_doubt;
      return;
    } else if (!record->freed && size <= record->end() - address) {
      return;
    }
  }
  begin_fatal_report();
  end_with(judge_access({device->number(), address, size, ground}, {Ledger::get()}),
           format("%s device %d", action, device->number()),
           format("%zu bytes at %#zx", size, address), "called from");
}

} // namespace offcheck
