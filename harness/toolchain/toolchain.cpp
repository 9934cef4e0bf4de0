#include "toolchain/toolchain.h"

#include "base/error.h"
#include "base/installation.h"
#include "base/toml_table.h"
#include "toolchain/language.h"
#include "toolchain/openmp_version.h"

#include <algorithm>
#include <cstring>
#include <fmt/args.h>
#include <fmt/format.h>

namespace offcheck {
namespace {

class Reader {
public:
  explicit Reader(const fs::path& file) : file_(file), here_(fs::absolute(file).parent_path()) {}

  Toolchain read() const {
    TomlTable top = TomlTable::load(file_, "offcheck/toolchain/1");
    top.allow_only({"schema", "name", "tags", "flags", "link_flags", "languages", "openmp",
                    "runtime", "devices"});
    Toolchain toolchain;
    toolchain.file = fs::absolute(file_).lexically_normal();
    toolchain.name = top.text("name");
    if (toolchain.name.empty() || contains(toolchain.name, "/"))
      top.fail("name", "the name is empty or holds a '/'", "Use a name such as \"vendor-1.2\".");
    toolchain.tags = top.list("tags");
    toolchain.flags = flags(top);
    read_languages(top, toolchain);
    read_openmp(top.table("openmp"), toolchain);

    TomlTable runtime = top.table("runtime");
    runtime.allow_only({"library", "system"});
    toolchain.runtime_library = runtime.text_or_empty("library");
    if (runtime.has("system"))
      toolchain.system_runtime = here_ / text(runtime, "system");

    TomlTable devices = top.table("devices");
    for (const std::string& name : devices.keys())
      toolchain.devices[name] = Reader(*this).target(name, devices.table(name));
    if (toolchain.devices.empty())
      top.fail("devices", "the toolchain has no device", "Add a table such as [devices.host].");
    return toolchain;
  }

private:
  // The placeholders that are named in `kept` stay, to be filled in for each source.
  std::string expand(const TomlTable& table, const std::string& key, const std::string& value,
                     Words kept = {}) const {
    append(kept, device_placeholders_);
    fmt::dynamic_format_arg_store<fmt::format_context> values;
    std::string others;
    for (const std::string& name : kept) {
      values.push_back(fmt::arg(name.c_str(), "{" + name + "}"));
      others += "{" + name + "}, ";
    }
    values.push_back(fmt::arg("lib", installation::lib().string()));
    values.push_back(fmt::arg("share", installation::share().string()));
    values.push_back(fmt::arg("here", here_.string()));
    try {
      return fmt::vformat(value, values);
    } catch (const fmt::format_error&) {
      table.fail(key, fmt::format("unknown placeholder in \"{}\"", value),
                 "Use " + others +
                     "{lib}, {share} or {here}, and double a brace that stands for itself.");
    }
  }

  std::string text(const TomlTable& table, const std::string& key) const {
    return expand(table, key, table.text(key));
  }

  Words list(const TomlTable& table, const std::string& key) const {
    Words items = table.list(key);
    for (std::string& item : items)
      item = expand(table, key, item);
    return items;
  }

  Flags flags(const TomlTable& table) const {
    return {list(table, "flags"), list(table, "link_flags")};
  }

  Steps steps(const TomlTable& table) const {
    Steps steps{{}, list(table, "flags_without_code")};
    for (const std::string& line : table.list("steps")) {
      Words command = split(line, " \t\n");
      if (command.empty())
        table.fail("steps", "a step is empty", "Give it a command, or remove it.");
      for (std::string& word : command) {
        if (contains(word, "{compile}") && (word != "{compile}" || &word != &command.front()))
          table.fail("steps", "{compile} is not the first word of its step",
                     "It stands for the compiler and its flags: put it first.");
        word = expand(table, "steps", word, {"compile", "source", "object", "temporary"});
      }
      steps.commands.push_back(std::move(command));
    }
    if (!steps.commands.empty() && !contains(join(steps.commands.back(), " "), "{object}"))
      table.fail("steps", "the last step does not make the object", "End it with: -o {object}");
    return steps;
  }

  void read_languages(const TomlTable& top, Toolchain& toolchain) const {
    TomlTable languages = top.table("languages");
    languages.allow_only(language_names());
    for (const std::string& name : languages.keys()) {
      TomlTable table = languages.table(name);
      table.allow_only({"compiler", "flags", "link_flags"});
      std::string compiler = text(table, "compiler");
      if (contains(compiler, "/"))
        compiler = here_ / compiler;
      toolchain.languages[name] = {compiler, table.place("compiler"), flags(table)};
    }
    if (toolchain.languages.empty())
      top.fail("languages", "the toolchain has no compiler",
               "Add a table such as [languages.c], with compiler = \"...\".");
  }

  void read_openmp(const TomlTable& openmp, Toolchain& toolchain) const {
    openmp.allow_only({"default", "versions"});
    toolchain.default_openmp = openmp.has("default") ? openmp.text("default") : "5.2";
    auto check = [](const TomlTable& table, const std::string& key, const std::string& version) {
      if (!is_openmp_version(version))
        table.fail(key, fmt::format("'{}' is not an OpenMP version", version),
                   "Write it in quotes, such as \"5.2\".");
    };
    check(openmp, "default", toolchain.default_openmp);
    TomlTable versions = openmp.table("versions");
    for (const std::string& version : versions.keys()) {
      check(versions, version, version);
      toolchain.openmp_flags[version] = list(versions, version);
    }
    if (toolchain.openmp_flags.empty())
      toolchain.openmp_flags[toolchain.default_openmp] = {};
    if (!toolchain.openmp_flags.contains(toolchain.default_openmp))
      openmp.fail("default",
                  fmt::format("the default, OpenMP {}, is not among the versions",
                              toolchain.default_openmp),
                  "Add it to [openmp.versions], or choose another default.");
  }

  // From here on, the placeholders that these keys declare may be used.
  void read_gpu_keys(const TomlTable& table, Toolchain::Target& target) {
    const TomlTable folders = table.table("folders");
    for (const std::string& name : folders.keys()) {
      if (name.empty() || name.find_first_not_of("abcdefghijklmnopqrstuvwxyz_") != name.npos ||
          contains(split("arch compile here lib object share source temporary", " "), name))
        folders.fail(name, fmt::format("'{}' cannot be the name of a folder's placeholder", name),
                     "Use small letters, and a name that no other placeholder has.");
      target.folders[name] = read_folder_search(folders.table(name));
      for (std::string& folder : target.folders[name].defaults)
        folder = here_ / expand(folders.table(name), "defaults", folder);
    }
    device_placeholders_ = folders.keys();
    if (table.has("architecture")) {
      device_placeholders_.emplace_back("arch");
      target.architectures = read_architectures(table.table("architecture"));
      for (std::string& word : target.architectures.check)
        word = expand(table.table("architecture"), "check", word);
    }
    if (!table.has("gpus"))
      return;
    const TomlTable gpus = table.table("gpus");
    gpus.allow_only({"driver", "variable"});
    target.probe = gpus.text("driver");
    if (target.probe != "cuda" && target.probe != "hsa")
      gpus.fail("driver", fmt::format("unknown driver '{}'", target.probe),
                "Choose from cuda, hsa.");
    target.gpu_variable = gpus.text_or_empty("variable");
  }

  Toolchain::Target target(const std::string& name, const TomlTable& table) && {
    table.allow_only({"description", "hardware", "tags", "env", "flags", "link_flags", "languages",
                      "unsupported_languages", "needs", "system_runtime", "reference_runtime",
                      "folders", "architecture", "gpus"});
    Toolchain::Target target;
    target.device = {name,
                     table.text_or_empty("description"),
                     table.boolean("hardware"),
                     table.list("tags"),
                     {}};
    if (target.device.hardware && target.device.is_virtual())
      table.fail("hardware", "a device with the tag 'virtual' is no hardware",
                 "Set hardware = false, or remove the tag.");
    target.system_runtime = !table.has("system_runtime") || table.boolean("system_runtime");
    target.reference_runtime =
        !table.has("reference_runtime") || table.boolean("reference_runtime");
    if (table.has("needs")) {
      TomlTable needs = table.table("needs");
      needs.allow_only({"files", "remedy"});
      for (const std::string& file : list(needs, "files"))
        target.needed_files.push_back(here_ / file);
      target.remedy = needs.text("remedy");
    }
    target.unsupported_languages = table.list("unsupported_languages");
    for (const std::string& language : target.unsupported_languages)
      if (!contains(language_names(), language))
        table.fail("unsupported_languages", fmt::format("unknown language '{}'", language),
                   fmt::format("Choose from {}.", join(language_names(), ", ")));
    TomlTable environment = table.table("env");
    for (const std::string& variable : environment.keys())
      target.device.environment[variable] = text(environment, variable);
    read_gpu_keys(table, target);
    target.flags = flags(table);
    TomlTable languages = table.table("languages");
    languages.allow_only(language_names());
    for (const std::string& language : languages.keys()) {
      languages.table(language).allow_only({"flags", "link_flags", "steps", "flags_without_code"});
      target.language_steps[language] = steps(languages.table(language));
      target.language_flags[language] = flags(languages.table(language));
    }
    return target;
  }

  fs::path file_;
  fs::path here_;
  Words device_placeholders_; // Filled in when the device is configured.
};

bool is_installed_llvm(const Toolchain& toolchain) {
  return contains(toolchain.tags, "llvm") &&
         !find_program(toolchain.languages.begin()->second.compiler).empty();
}

} // namespace

Toolchain read_toolchain(const fs::path& file) {
  return Reader(file).read();
}

std::vector<Toolchain> bundled_toolchains() {
  std::vector<Toolchain> toolchains;
  for (const auto& entry : fs::directory_iterator(installation::share() / "toolchains")) {
    if (entry.path().extension() != ".toml")
      continue;
    toolchains.push_back(read_toolchain(entry));
    toolchains.back().bundled = true;
  }
  std::sort(toolchains.begin(), toolchains.end(), [](const Toolchain& a, const Toolchain& b) {
    return strverscmp(a.name.c_str(), b.name.c_str()) > 0;
  });
  return toolchains;
}

Toolchain find_toolchain(const std::string& choice) {
  if (contains(choice, "/") || choice.ends_with(".toml"))
    return read_toolchain(choice);
  Words names;
  for (Toolchain& toolchain : bundled_toolchains()) {
    if (choice.empty() ? is_installed_llvm(toolchain) : toolchain.name == choice)
      return std::move(toolchain);
    names.push_back(toolchain.name);
  }
  if (choice.empty())
    throw Error(
        fmt::format("no compiler of a bundled toolchain ({}) is on PATH", join(names, ", ")),
        "Install one, or give --toolchain the path of a TOML file.");
  throw Error(fmt::format("unknown toolchain '{}'", choice),
              fmt::format("Choose from {}, or give the path of a TOML file.", join(names, ", ")));
}

const Words& standard_device_names() {
  static const Words names = {"host", "virtual-nvidia", "virtual-amd", "cuda", "hsa"};
  return names;
}

} // namespace offcheck
