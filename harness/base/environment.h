#pragma once

#include "base/files.h"

#include <map>
#include <string>

namespace offcheck {

using Environment = std::map<std::string, std::string>;

Environment current_environment();

// Empty if the variable is not set.
std::string value_of(const Environment& environment, const std::string& name);

// Whether `name` is one of the dynamic loader's lists, which are added to and never replaced.
bool is_loader_list(const std::string& name);

// For variables that hold a list separated by colons.
void prepend_to_list(Environment& environment, const std::string& name, const std::string& item);
void append_to_list(Environment& environment, const std::string& name, const std::string& item);

// Sets each of `settings`, adding to the front of the loader's lists.
void apply_settings(Environment& environment, const Environment& settings);

// Preloads `library` after anything that is preloaded already.
void add_preload(Environment& environment, const fs::path& library);

// The program that a shell would start for `name`; empty if there is none.
fs::path find_program(const std::string& name);

} // namespace offcheck
