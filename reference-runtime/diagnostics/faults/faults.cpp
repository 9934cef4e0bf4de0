#include "diagnostics/faults/faults.h"

#include "diagnostics/faults/ledger.h"
#include "diagnostics/faults/memory_watch.h"
#include "diagnostics/faults/recent_launches.h"
#include "diagnostics/faults/signals.h"

namespace offcheck {
namespace {

constinit bool leaks_are_wanted = false;
constinit std::atomic<bool> is_any_device_used{false};

class DeviceStarts final : public Observer {
  void device_started(Device& device) override {
    is_any_device_used = true;
    if (!device.description().is_hardware)
      report_kernel_signals();
    // Elsewhere watching would slow a program that has not asked for it.
    if (is_virtual(device))
      watch_constructs();
  }
};

} // namespace

void start_fault_reports(const Settings& settings) {
  add_observer(*new DeviceStarts);
  add_observer(*new MemoryWatch(settings.track_allocations));
  leaks_are_wanted = settings.report_leaks;
  if (settings.track_allocations || settings.report_leaks) {
    Site::keep_stacks();
    watch_constructs();
  }
  if (settings.kept_launches != 0)
    keep_recent_launches(settings.kept_launches);
}

bool should_report_leaks() {
  bool is_used = is_any_device_used;
  if (leaks_are_wanted && !is_used)
    Ledger::get().for_each([&](const Record&) { is_used = true; });
  return leaks_are_wanted && is_used;
}

} // namespace offcheck
