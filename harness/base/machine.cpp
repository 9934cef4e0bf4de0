#include "base/machine.h"

#include "base/files.h"
#include "base/text.h"

#include <array>
#include <ctime>
#include <nlohmann/json.hpp>
#include <sched.h>
#include <sys/utsname.h>
#include <unistd.h>

namespace offcheck {

// The value on the first line of `file` that begins with `key`.
static std::string look_up(const fs::path& file, std::string_view key, char separator) {
  for (const std::string& line : split(try_read_file(file).value_or(""), "\n"))
    if (line.starts_with(key))
      return replace_all(std::string(trim(line.substr(line.find(separator) + 1))), "\"", "");
  return "unknown";
}

std::string processor_name() {
  return look_up("/proc/cpuinfo", "model name", ':');
}

int usable_cores() {
  cpu_set_t cores;
  if (sched_getaffinity(0, sizeof cores, &cores) == 0)
    return CPU_COUNT(&cores);
  return static_cast<int>(sysconf(_SC_NPROCESSORS_ONLN));
}

static std::string time_now() {
  std::time_t now = std::time(nullptr);
  std::array<char, 32> text{};
  std::strftime(text.data(), text.size(), "%FT%TZ", std::gmtime(&now));
  return text.data();
}

Json document_header(std::string_view schema) {
  utsname system{};
  uname(&system);
  Json machine;
  machine["hostname"] = std::string(system.nodename);
  machine["architecture"] = std::string(system.machine);
  machine["kernel"] = std::string(system.sysname) + " " + system.release;
  machine["os"] = look_up("/etc/os-release", "PRETTY_NAME", '=');
  machine["processor"] = processor_name();
  machine["cores"] = usable_cores();
  machine["memory_bytes"] = sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE);

  Json header;
  header["schema"] = schema;
  header["offcheck_version"] = OFFCHECK_VERSION;
  header["started"] = time_now();
  header["machine"] = machine;
  return header;
}

} // namespace offcheck
