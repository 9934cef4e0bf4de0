#include "pack/shared_libraries.h"

#include "base/elf_file.h"
#include "process/supervise.h"

#include <cctype>
#include <cstring>

namespace offcheck {

// From lines of the form "\tNAME => PATH (ADDRESS)".
static Libraries listing(const fs::path& file, Environment environment) {
  environment["LD_TRACE_LOADED_OBJECTS"] = "1";
  const Ending ending = supervise({{system_loader(), file}, std::move(environment)});
  Libraries libraries;
  for (const std::string& line : split(ending.out.text(), "\n")) {
    const size_t arrow = line.find(" => ");
    const size_t address = line.rfind(" (0x");
    if (arrow != std::string::npos && address != std::string::npos && arrow + 4 < address)
      libraries[std::string(trim(line.substr(0, arrow)))] =
          line.substr(arrow + 4, address - arrow - 4);
  }
  return libraries;
}

const fs::path& system_loader() {
  static const fs::path loader = ElfFile("/bin/sh").interpreter();
  return loader;
}

Libraries loaded_with(const fs::path& file, Environment environment) {
  environment.erase("LD_PRELOAD"); // What a preloaded library supplies would not be listed by name.
  return listing(file, std::move(environment));
}

Libraries installed_libraries(const Words& names) {
  Environment environment = current_environment();
  environment["LD_PRELOAD"] = join(names, ":");
  return listing("/bin/sh", std::move(environment));
}

bool is_part_of_glibc(const std::string& name) {
  static const Words parts =
      split("libc libm libdl libpthread librt libutil libmvec libresolv libanl", " ");
  return name.starts_with("ld-linux") || contains(parts, name.substr(0, name.find(".so")));
}

std::string newest_glibc(const Words& versions, std::string floor) {
  constexpr std::string_view kPrefix = "GLIBC_";
  for (const std::string& version : versions)
    if (version.starts_with(kPrefix) &&
        std::isdigit(static_cast<unsigned char>(version[kPrefix.size()])) &&
        strverscmp(version.c_str() + kPrefix.size(), floor.c_str()) > 0)
      floor = version.substr(kPrefix.size());
  return floor;
}

} // namespace offcheck
