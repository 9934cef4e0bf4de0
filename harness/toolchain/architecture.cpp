#include "toolchain/architecture.h"

#include "base/toml_table.h"

#include <algorithm>
#include <cstring>
#include <fmt/format.h>

namespace offcheck {

Architectures read_architectures(const TomlTable& table) {
  table.allow_only({"choices", "features", "default", "check", "note"});
  Architectures result{{},
                       table.list("features"),
                       table.text("default"),
                       split(table.text_or_empty("check"), " \t\n"),
                       table.text_or_empty("note")};
  const TomlTable choices = table.table("choices");
  for (const std::string& name : choices.keys())
    result.choices[name] = choices.list(name);
  if (!result.offers(result.fallback))
    table.fail("default", fmt::format("the default, {}, is not among the choices", result.fallback),
               "Add it to them, or choose another default.");
  return result;
}

std::string without_features(const std::string& architecture) {
  return architecture.substr(0, architecture.find(':'));
}

static Words features_of(const std::string& architecture) {
  return split(architecture.substr(without_features(architecture).size()), ":");
}

bool Architectures::offers(const std::string& architecture) const {
  const Words settings = features_of(architecture);
  const auto is_set = [&](const std::string& feature) {
    return contains(settings, feature + "+") || contains(settings, feature + "-");
  };
  // So each colon is followed by a known feature, and none comes twice.
  return choices.contains(without_features(architecture)) &&
         std::ranges::count_if(features, is_set) == std::ranges::count(architecture, ':');
}

std::string Architectures::describe() const {
  Words names;
  for (const auto& choice : choices)
    names.push_back(choice.first);
  std::ranges::sort(names, [](const std::string& a, const std::string& b) {
    return strverscmp(a.c_str(), b.c_str()) < 0;
  });
  std::string text = join(names, ", ");
  if (!features.empty())
    text += ", with :FEATURE+ or :FEATURE- for " + join(features, " and ");
  return text + (note.empty() ? "." : ". " + note);
}

bool runs_on(const std::string& architecture, const Words& others, const std::string& gpu) {
  const std::string name = without_features(gpu);
  if (name != without_features(architecture) && !contains(others, name))
    return false;
  return std::ranges::none_of(features_of(architecture), [&](std::string setting) {
    setting.back() = setting.back() == '+' ? '-' : '+';
    return contains(features_of(gpu), setting);
  });
}

} // namespace offcheck
