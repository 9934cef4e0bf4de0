// The routines that count, name, describe and pause devices.
#include "diagnostics/tools/tracer.h"
#include "diagnostics/tools/wording.h"
#include "entry/routine.h"

#include <cstdio>

namespace offcheck {

namespace {

constexpr char kHostUid[] = "offcheck-initial-device";

int device_count() {
  return guard(nullptr, [] { return Runtime::get().device_count(); });
}

} // namespace

// The host's library looks for this name first.
OFFCHECK_EXPORT int __tgt_get_num_devices() {
  return device_count();
}

OFFCHECK_EXPORT int omp_get_num_devices() {
  return device_count();
}

OFFCHECK_EXPORT int omp_get_initial_device() {
  return device_count();
}

// Only the host calls this one: each image is bound to its own.
OFFCHECK_EXPORT int omp_get_device_num() {
  return device_count();
}

OFFCHECK_EXPORT const char* omp_get_uid_from_device(int device) {
  const int count = device_count();
  if (device >= 0 && device < count)
    return Runtime::get().context(device).device().description().uid.c_str();
  return device == count || device == abi::kInitialDevice ? kHostUid : nullptr;
}

OFFCHECK_EXPORT int omp_get_device_from_uid(const char* uid) {
  const int count = device_count();
  if (!uid)
    return abi::kInvalidDevice;
  for (int device = 0; device < count; ++device)
    if (Runtime::get().context(device).device().description().uid == uid)
      return device;
  return std::string_view(uid) == kHostUid ? count : abi::kInvalidDevice;
}

// Returns whether there is such a device.
OFFCHECK_EXPORT int __tgt_print_device_info(std::int64_t device) {
  if (device < 0 || device >= device_count())
    return 0;
  const int number = static_cast<int>(device);
  const DeviceDescription& description = Runtime::get().context(number).device().description();
  const std::string_view triple = target_triple(description);
  const std::string architecture = description.architecture.empty()
                                       ? std::string(triple.substr(0, triple.find('-')))
                                       : description.architecture;
  std::printf(
      "device %d\n  kind: %s\n  uid: %s\n  runs on: %s\n  architecture: %s\n  hardware: %s\n",
      number, description.kind.c_str(), description.uid.c_str(), description.summary.c_str(),
      architecture.c_str(), description.is_hardware ? "yes" : "no");
  return 1;
}

OFFCHECK_EXPORT void __tgt_set_info_flag(std::uint32_t bits) {
  guard(nullptr, [&] {
    Runtime::get(); // Which would otherwise overwrite them later.
    set_trace_bits(bits);
  });
}

// omp_pause_resource and omp_pause_resource_all forward to this.
OFFCHECK_EXPORT int tgt_pause_resource(int kind, int device) {
  constexpr int kSoft = 1, kHard = 2;
  const int count = device_count();
  const bool all = device == abi::kAllDevices;
  if ((kind != kSoft && kind != kHard) || (!all && (device < 0 || device >= count)))
    return 1;
  guard(nullptr, [&] {
    for (int number = all ? 0 : device; number < (all ? count : device + 1); ++number) {
      DeviceContext& context = Runtime::get().context(number);
      // A soft pause must keep all data, and an idle device takes nothing else.
      if (kind == kHard)
        context.reset();
      if (kind == kHard && all)
        context.device().trim();
    }
  });
  return kSuccess;
}

} // namespace offcheck
