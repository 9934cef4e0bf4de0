#include "diagnostics/settings.h"

#include "diagnostics/error.h"

#include <algorithm>
#include <cstdlib>
#include <cstring>

namespace offcheck {
namespace {

long read_number(const char* name, long fallback, long lowest, long highest) {
  const char* text = std::getenv(name);
  if (!text || !*text)
    return fallback;
  char* end = nullptr;
  long value = std::strtol(text, &end, std::strncmp(text, "0x", 2) == 0 ? 16 : 10);
  if (end == text || end[std::strspn(end, " \t\r\n")] || value < lowest || value > highest)
    fail("%s is '%s'; it must be a whole number from %ld to %ld", name, text, lowest, highest);
  return value;
}

bool read_switch(const char* name, bool fallback) {
  const char* text = std::getenv(name);
  if (!text || !*text)
    return fallback;
  for (auto [yes, no] : {std::pair{"1", "0"}, {"true", "false"}, {"on", "off"}, {"yes", "no"}})
    if (strcasecmp(text, yes) == 0 || strcasecmp(text, no) == 0)
      return strcasecmp(text, yes) == 0;
  fail("%s is '%s'; it must be true or false", name, text);
}

std::string read_text(const char* name) {
  const char* text = std::getenv(name);
  return text ? text : "";
}

/// The host's library reads these too, and says so if they are malformed.
std::uint32_t read_openmp_count(const char* name) {
  const char* text = std::getenv(name);
  return std::clamp<long>(text ? std::strtol(text, nullptr, 10) : 0, 0, INT32_MAX);
}

} // namespace

Settings Settings::from_environment() {
  Settings settings;
  settings.host_devices = static_cast<int>(
      read_number("OFFCHECK_HOST_DEVICES", settings.host_devices, 0, kMaxHostDevices));
  settings.poison = read_number("OFFCHECK_POISON", 0, 0, 1) != 0;
  settings.trace_bits =
      static_cast<std::uint32_t>(read_number("LIBOMPTARGET_INFO", 0, -1, UINT32_MAX));

  settings.track_allocations = read_switch("OFFLOAD_TRACK_ALLOCATION_TRACES", false);
  settings.kept_launches = static_cast<std::uint32_t>(
      read_number("OFFLOAD_TRACK_NUM_KERNEL_LAUNCH_TRACES", 0, 0, 1 << 20));
  settings.report_leaks = read_switch("OFFCHECK_REPORT_LEAKS", false);
  settings.check = read_switch("OFFCHECK_CHECK", false);
  settings.check_file = read_text("OFFCHECK_CHECK_FILE");
  settings.profile_file = read_text("LIBOMPTARGET_PROFILE");

  settings.virtual_devices =
      static_cast<int>(read_number("OFFCHECK_VIRTUAL_DEVICES", settings.virtual_devices, 0, 16));
  if (const long seed = read_number("OFFCHECK_SEED", -1, 0, UINT32_MAX); seed >= 0)
    settings.seed = seed;
  settings.teams = read_openmp_count("OMP_NUM_TEAMS");
  settings.team_threads = read_openmp_count("OMP_TEAMS_THREAD_LIMIT");
  settings.reuse_blocks = read_switch("LIBOMPTARGET_REUSE_BLOCKS_FOR_HIGH_TRIP_COUNT", true);
  // device-rtl numbers the heap's 16-byte units in 32 bits.
  settings.heap_size =
      read_number("LIBOMPTARGET_HEAP_SIZE", static_cast<long>(settings.heap_size), 0, 1L << 35);
  settings.stack_size =
      read_number("LIBOMPTARGET_STACK_SIZE", static_cast<long>(settings.stack_size), 0, 1L << 30);
  return settings;
}

} // namespace offcheck
