#include "offload/regions.h"

#include "base/elf_file.h"
#include "offload/ledger.h"

#include <algorithm>
#include <cstring>

namespace offcheck {
namespace {

constexpr size_t kOldEntrySize = 32;
constexpr size_t kNewEntrySize = 56;
constexpr uint32_t kNotKernelFlags = 0x39; // Link, indirect, requires, indirect vtable.

bool is_launcher(const std::string& symbol) {
#define LAUNCHER_NAME(name, count) #name,
  static const Words names = {OFFCHECK_LAUNCHERS(LAUNCHER_NAME) "llvmLaunchKernel", "GOMP_target",
                              "GOMP_target_ext"};
#undef LAUNCHER_NAME
  return contains(names, symbol);
}

template <typename T>
T field(std::string_view entry, size_t offset) {
  T value;
  std::memcpy(&value, entry.data() + offset, sizeof value);
  return value;
}

// C's block comments become spaces; its line comments are left to the caller.
std::string without_block_comments(std::string_view source) {
  std::string text;
  for (size_t at = 0; at < source.size();) {
    size_t end = source.substr(at, 2) == "/*" ? source.find("*/", at + 2) : std::string::npos;
    if (end != std::string::npos) {
      text += ' ';
      at = end + 2;
      continue;
    }
    // What looks like an opening inside a string or a line comment is none.
    bool skips = source[at] == '"' || source[at] == '!' || source.substr(at, 2) == "//";
    end = skips ? std::min(source.find('\n', at), source.size()) : at + 1;
    text += source.substr(at, end - at);
    at = end;
  }
  return text;
}

// The words of the OpenMP directive on `line`, if there is one, without the leading "omp".
Words directive_words(std::string_view line) {
  line = trim(line.substr(0, line.find("//")));
  Words words = split(line, " \t\"#([]:,&)");
  if (words.empty())
    return {};
  if (contains(Words{"!$omp", "c$omp", "*$omp"}, words[0]))
    return {words.begin() + 1, words.end()};
  for (size_t i = 0; i + 1 < words.size(); ++i) {
    bool pragma =
        (words[i] == "_pragma" || (i == 0 && words[i] == "pragma")) && words[i + 1] == "omp";
    if (pragma || (words[i] == "omp" && words[i + 1] == "directive"))
      return {words.begin() + static_cast<ptrdiff_t>(i) + 2, words.end()};
  }
  return {};
}

} // namespace

bool lists_a_kernel(std::string_view entries) {
  while (entries.size() >= kOldEntrySize) {
    bool is_new = entries.size() >= kNewEntrySize && field<uint64_t>(entries, 0) == 0 &&
                  field<uint16_t>(entries, 8) == 1;
    auto size = field<uint64_t>(entries, is_new ? 32 : 16);
    auto flags = field<uint32_t>(entries, is_new ? 12 : 24);
    if (size == 0 && (flags & kNotKernelFlags) == 0)
      return true;
    entries.remove_prefix(is_new ? kNewEntrySize : kOldEntrySize);
  }
  return false;
}

Presence target_directives_in(std::string_view source) {
  const std::string text = replace_all(lower_case(std::string(source)), "\r\n", "\n");
  Presence presence = Presence::None;
  int conditions = 0;
  for (const std::string& line :
       split(without_block_comments(replace_all(text, "\\\n", " ")), "\n")) {
    const std::string_view code = trim(line);
    const std::string_view command = code.starts_with("#") ? trim(code.substr(1)) : "";
    conditions += command.starts_with("if") - command.starts_with("endif");
    const Words words = directive_words(code);
    if (words.empty() || words[0] != "target" ||
        (words.size() > 1 && contains(Words{"data", "enter", "exit", "update"}, words[1])))
      continue;
    if (conditions == 0 && !command.starts_with("define"))
      return Presence::Certain;
    presence = Presence::Possible;
  }
  return presence;
}

bool has_target_region(const Words& binaries, const Words& sources, const Words& headers) {
  bool registers = false;
  for (const std::string& binary : binaries) {
    const ElfFile elf(binary);
    const Words imports = elf.imports();
    if (std::any_of(imports.begin(), imports.end(), is_launcher) ||
        lists_a_kernel(elf.section("llvm_offload_entries")) ||
        lists_a_kernel(elf.section("omp_offloading_entries")) ||
        !elf.section(".gnu.offload_funcs").empty())
      return true;
    registers = registers || contains(imports, "__tgt_register_lib");
  }
  auto any_has = [](const Words& files, Presence least) {
    return std::any_of(files.begin(), files.end(), [&](const std::string& file) {
      const std::string text = try_read_file(file).value_or("");
      return text.find('\0') == std::string::npos && target_directives_in(text) >= least;
    });
  };
  if (registers)
    return any_has(sources, Presence::Certain);
  return any_has(sources, Presence::Possible) || any_has(headers, Presence::Possible);
}

} // namespace offcheck
