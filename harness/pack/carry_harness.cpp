#include "base/elf_file.h"
#include "base/installation.h"
#include "pack/carry.h"
#include "pack/shared_libraries.h"

#include <algorithm>
#include <fmt/format.h>
#include <set>

namespace offcheck {
namespace {

const fs::path kTools = "libexec/offcheck/tools";

constexpr const char* kScriptStart = R"sh(#!/bin/sh
self=$0
[ -L "$self" ] && self=$(readlink -f "$self")
case $self in */*) ;; *) self=./$self ;; esac
)sh";

// These programs never meet a driver, so they bring their own glibc and run on any distribution.
// The loader is told by an option, which the programs that they start do not inherit.
std::string starter(const std::string& way_to_root, const std::string& name) {
  return kScriptStart + fmt::format(R"sh(own=${{self%/*}}{}/harness
exec "$own/{}" --library-path "$own" "$own/{}" "$@"
)sh",
                                    way_to_root, installation::kPackedLoader, name);
}

// Debian links LLVM's small tools to a solver of 23 MB, of which they use nothing.
bool is_unused(const std::string& name, const fs::path& library, const Words& users) {
  const Words exported = ElfFile(library).exports();
  const std::set<std::string> exports(exported.begin(), exported.end());
  return std::all_of(users.begin(), users.end(), [&](const std::string& user) {
    const ElfFile elf(user);
    auto needs = elf.needs();
    if (!needs.contains(name))
      return true;
    const Words imports = elf.imports();
    return needs[name].empty() &&
           std::none_of(imports.begin(), imports.end(),
                        [&](const std::string& symbol) { return exports.contains(symbol); });
  });
}

void carry_own_libraries(Staging& staging, Words files) {
  Libraries libraries;
  for (const std::string& program : files)
    libraries.merge(loaded_with(program, current_environment()));
  for (const auto& entry : libraries)
    files.push_back(entry.second);
  for (const auto& [name, path] : libraries) {
    if (is_unused(name, path, files))
      staging.copy(installation::lib() / "preload/liboffcheck-empty.so", "harness/" + name);
    else
      staging.borrow(path, "harness/" + name);
  }
  staging.borrow(system_loader(), fs::path("harness") / installation::kPackedLoader);
}

} // namespace

void carry_harness(Staging& staging, const fs::path& lit_package) {
  Words programs = {installation::command()};
  staging.copy(installation::command(), "harness/offcheck");
  staging.write("offcheck", starter("", "offcheck"), 0777);
  for (const auto& tool : fs::directory_iterator(installation::libexec() / "tools")) {
    const std::string name = tool.path().filename();
    if (name == "lit")
      continue;
    programs.push_back(fs::canonical(tool));
    staging.borrow(tool, "harness/" + name);
    staging.write(kTools / name, starter("/../../..", name), 0777);
  }
  carry_own_libraries(staging, programs);

  staging.copy(installation::share() / "lit", "share/offcheck/lit");
  staging.borrow(lit_package, "share/offcheck/lit/lit");
  staging.write(kTools / "lit",
                kScriptStart + std::string(R"sh(glue=${self%/*}/../../../share/offcheck/lit
exec python3 -B -E -s "$glue/start_lit.py" "$@"
)sh"),
                0777);
  for (const auto& file : fs::directory_iterator(installation::share() / "schemas"))
    if (file.is_regular_file())
      staging.copy(file, "share/offcheck/schemas" / file.path().filename());
}

} // namespace offcheck
