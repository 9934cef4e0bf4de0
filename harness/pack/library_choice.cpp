#include "pack/library_choice.h"

#include "base/elf_file.h"
#include "base/error.h"

#include <algorithm>
#include <fmt/format.h>
#include <set>

namespace offcheck {
namespace {

bool belongs_to_the_toolchain(const std::string& name) {
  static const Words prefixes = split(
      "libomp libgomp libiomp libLLVM libgfortran libflang libFortran libbenchmark liboffcheck",
      " ");
  return std::any_of(prefixes.begin(), prefixes.end(),
                     [&](const std::string& prefix) { return name.starts_with(prefix); });
}

class Chooser {
public:
  Chooser(const Libraries& carried, fs::path folder)
      : carried_(carried), folder_(std::move(folder)) {
    Words names = {"libm.so.6"};
    for (const auto& entry : carried)
      if (!belongs_to_the_toolchain(entry.first))
        names.push_back(entry.first);
    for (const auto& [name, path] : installed_libraries(names))
      if (!belongs_to_the_toolchain(name))
        installed_[name] = ElfFile(path).versions();
  }

  void provide_for(const std::string& file) {
    for (const auto& [name, versions] : ElfFile(file).needs()) {
      if (installed_has(name, versions))
        continue;
      if (is_part_of_glibc(name) && installed_.contains(name))
        throw Error(fmt::format("{} needs glibc {}, which is newer than this machine's", file,
                                newest_glibc(versions, "2")),
                    "Pack on a machine whose distribution is no newer than this one's.");
      if (carried_.contains(name) && linked_.insert(name).second) {
        fs::create_symlink(carried_.at(name), folder_ / name);
        provide_for(carried_.at(name));
      }
    }
  }

private:
  bool installed_has(const std::string& name, const Words& versions) const {
    auto found = installed_.find(name);
    return found != installed_.end() &&
           std::all_of(versions.begin(), versions.end(), [&](const std::string& version) {
             return contains(found->second, version);
           });
  }

  const Libraries& carried_;
  fs::path folder_;
  std::map<std::string, Words> installed_; // The symbol versions that each defines.
  std::set<std::string> linked_;
};

} // namespace

void choose_libraries(const Words& programs, const Libraries& carried, const fs::path& folder) {
  fs::create_directories(folder);
  Chooser chooser(carried, folder);
  for (const std::string& program : programs)
    chooser.provide_for(program);
}

} // namespace offcheck
