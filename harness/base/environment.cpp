#include "base/environment.h"

#include "base/error.h"
#include "base/text.h"

#include <unistd.h>

namespace offcheck {

Environment current_environment() {
  Environment environment;
  for (char** entry = environ; *entry; ++entry) {
    std::string_view text = *entry;
    if (size_t equals = text.find('='); equals != std::string_view::npos)
      environment.emplace(text.substr(0, equals), text.substr(equals + 1));
  }
  return environment;
}

std::string value_of(const Environment& environment, const std::string& name) {
  auto found = environment.find(name);
  return found == environment.end() ? std::string() : found->second;
}

bool is_loader_list(const std::string& name) {
  return name == "LD_PRELOAD" || name == "LD_LIBRARY_PATH";
}

static std::string joined_lists(const std::string& front, const std::string& back) {
  return front.empty() || back.empty() ? front + back : front + ":" + back;
}

void prepend_to_list(Environment& environment, const std::string& name, const std::string& item) {
  environment[name] = joined_lists(item, environment[name]);
}

void append_to_list(Environment& environment, const std::string& name, const std::string& item) {
  environment[name] = joined_lists(environment[name], item);
}

void apply_settings(Environment& environment, const Environment& settings) {
  for (const auto& [name, value] : settings) {
    if (is_loader_list(name))
      prepend_to_list(environment, name, value);
    else
      environment[name] = value;
  }
}

void add_preload(Environment& environment, const fs::path& library) {
  if (!fs::exists(library))
    throw Error(library.string() + " is missing", "Build offcheck again.");
  // The loader splits LD_PRELOAD at spaces, but not LD_LIBRARY_PATH.
  bool by_name = contains(library.native(), " ");
  if (by_name)
    append_to_list(environment, "LD_LIBRARY_PATH", library.parent_path());
  append_to_list(environment, "LD_PRELOAD", by_name ? library.filename() : library);
}

fs::path find_program(const std::string& name) {
  const char* path = std::getenv("PATH");
  Words folders = contains(name, "/") ? Words{""} : split(path ? path : "/usr/bin:/bin", ":");
  for (const std::string& folder : folders) {
    fs::path candidate = fs::path(folder) / name;
    std::error_code error;
    if (fs::is_regular_file(candidate, error) && access(candidate.c_str(), X_OK) == 0)
      return fs::absolute(candidate);
  }
  return {};
}

} // namespace offcheck
