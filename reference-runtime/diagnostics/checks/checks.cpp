#include "diagnostics/checks/checks.h"

#include "diagnostics/checks/device_watch.h"
#include "images/library.h"
#include "mapping/rules.h"

#include <cerrno>
#include <cstring>

namespace offcheck {
namespace {

/// Mappings that this thread's construct has copied for the first time. Most end with it, and then
/// no snapshot of their originals is needed.
thread_local std::vector<Address> newly_copied;

class MappingChecks final : public Observer {
public:
  explicit MappingChecks(const Settings& settings)
      : findings_(settings.check_file), host_(HostMemory::of_process()) {
    if (!host_.knows_heap())
      findings_.add_limit(
          "--check does not see the host's allocations, so it finds no section that runs past one, "
          "and stale copies of globals only; use `offcheck exec --check`, and link no allocator "
          "into the program itself");
    if (std::uint8_t byte = 0, copy = 0; !HostMemory::read(address_of(&byte), {&copy, 1}))
      findings_.add_limit(format("--check finds no read of a stale copy, as the system refuses "
                                 "process_vm_readv: %s",
                                 std::strerror(errno)));
  }

  void device_started(Device& device) override { watch_of(device); }
  void device_stopped(Device& device) override { watch_of(device).finish(); }
  void program_ended() override { findings_.finish(); }

  void image_loaded(const ImageEvent& event) override {
    if (event.library.requires_unified_memory)
      watch_of(event.device).is_unified = true;
  }
  void image_finished(const ImageEvent& event) override {
    for (const Entry& entry : event.library.entries)
      if (entry.kind == EntryKind::Global)
        watch_of(event.device).finish_global(entry.host);
  }

  void begin(const LaunchEvent& event) override {
    checked_launch = {&event.entry, event.launch.packed};
  }
  void end(const LaunchEvent&) override { checked_launch = {}; }

  void end(const ConstructEvent& event) override {
    for (Address address : std::exchange(newly_copied, {}))
      watch_of(event.device).watch_original(address);
  }

  void decided(const MappingEvent& event) override {
    for (const MapItem& item : event.construct.items)
      if (item.block && item.block->kind == BlockKind::Global && item.has(kFrom) &&
          !item.has(kImplicit) && event.step != ConstructKind::Update)
        watch_of(event.device).expect_results(*item.block);
  }

  void begin(const MemoryEvent& event) override {
    const bool is_copy = event.action == MemoryAction::Copy;
    if ((is_copy || event.action == MemoryAction::Allocate) && event.to.device &&
        !event.from.device)
      check_original(event, *event.to.device, event.from.address);
    else if (is_copy && event.from.device && !event.to.device)
      check_original(event, *event.from.device, event.to.address);
    else if (event.block &&
             (event.action == MemoryAction::Release || event.action == MemoryAction::Disassociate))
      watch_of(*event.to.device).remove(*event.block);
  }

  void end(const MemoryEvent& event) override {
    if (event.action == MemoryAction::Copy || event.action == MemoryAction::Attach ||
        event.action == MemoryAction::Fill)
      copied(event);
    else if ((event.action == MemoryAction::Allocate || event.action == MemoryAction::Associate) &&
             event.to.device && event.to.address)
      added(event);
  }

private:
  DeviceWatch& watch_of(Device& device) {
    std::lock_guard lock(mutex_);
    return devices_.try_emplace(&device, device, findings_, host_).first->second;
  }

  void check_original(const MemoryEvent& event, const Device& device, Address host) {
    const Address base = event.block && event.block->begin == host ? event.block->base : host;
    if (const std::optional<HeapBlock> block = host_.find_overrun(base, host, event.size))
      findings_.add(describe_overrun(
          {.device = device.number(),
           .size = event.size,
           .origin = event.block           ? Origin::Mapped
                     : current_construct() ? Origin::Private
                                           : Origin::Routine,
           .host = host,
           .name = event.name,
           .made = Site::of_construct(event.name != nullptr || !current_construct())},
          *block));
  }

  void added(const MemoryEvent& event) {
    DeviceWatch& watch = watch_of(*event.to.device);
    // Under unified memory the host may store to what a routine has allocated.
    if (event.action == MemoryAction::Allocate && event.kind == MemoryKind::Device &&
        (event.from.address || !watch.is_unified))
      watch.allocated(event.to.address, event.size);
    if (event.block)
      watch.add(*event.block);
  }

  void copied(const MemoryEvent& event) {
    DeviceWatch* source = event.from.device ? &watch_of(*event.from.device) : nullptr;
    DeviceWatch* target = event.to.device ? &watch_of(*event.to.device) : nullptr;
    if (target)
      target->overwritten(event.to.address, event.size, source, event.from.address);
    // Between two trackers, results move with the bytes.
    if (source && !(target && target->tracker() && source->tracker()))
      source->saved(event.from.address, event.size);

    // A copy out by a routine leaves the mapping as it was against its original.
    DeviceWatch* mapped = target ? target : event.block && !event.block->doomed ? source : nullptr;
    const Address address = target ? event.to.address : event.from.address;
    if (!mapped || !mapped->synchronised(address, event.size))
      return;
    if (current_construct())
      newly_copied.push_back(address);
    else
      mapped->watch_original(address);
  }

  Findings findings_;
  HostMemory host_;
  std::mutex mutex_;
  std::map<Device*, DeviceWatch> devices_;
};

} // namespace

void start_mapping_checks(const Settings& settings) {
  if (!settings.check)
    return;
  add_observer(*new MappingChecks(settings));
  watch_constructs();
}

} // namespace offcheck
