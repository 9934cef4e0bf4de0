#include "diagnostics/settings.h"

#include "diagnostics/error.h"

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

} // namespace

Settings Settings::from_environment() {
  Settings settings;
  settings.host_devices = static_cast<int>(
      read_number("OFFCHECK_HOST_DEVICES", settings.host_devices, 0, kMaxHostDevices));
  settings.poison = read_number("OFFCHECK_POISON", 0, 0, 1) != 0;
  settings.trace_bits =
      static_cast<std::uint32_t>(read_number("LIBOMPTARGET_INFO", 0, -1, UINT32_MAX));
  return settings;
}

} // namespace offcheck
