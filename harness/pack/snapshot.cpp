#include "pack/snapshot.h"

#include "base/elf_file.h"
#include "base/hash.h"

#include <algorithm>
#include <unistd.h>

namespace offcheck {

Snapshot::Snapshot(fs::path folder, const Relocation& relocation) : folder_(std::move(folder)) {
  std::error_code error;
  for (const auto& entry : fs::recursive_directory_iterator(
           folder_, fs::directory_options::skip_permission_denied, error)) {
    const fs::path& path = entry.path();
    Node node;
    if (entry.is_symlink())
      node = {"link", relocation.to_built(fs::read_symlink(path).native()), {}};
    else if (entry.is_directory())
      node = {"folder", {}, {}};
    else if (entry.is_regular_file())
      node = {access(path.c_str(), X_OK) == 0 ? "program" : "file",
              hash_bytes(relocation.to_built(try_read_file(path).value_or(""))),
              entry.last_write_time()};
    else
      continue;
    nodes_[path.lexically_relative(folder_)] = std::move(node);
  }
}

std::string Snapshot::state(const std::string& key) const {
  if (key != "*" && !key.ends_with("/")) {
    auto found = nodes_.find(key);
    return found == nodes_.end() ? "missing" : found->second.kind + " " + found->second.contents;
  }
  Words parts;
  for (const auto& [name, node] : nodes_) {
    if (key == "*")
      append(parts, {name, node.kind, node.contents});
    else if (key == "./" || name.starts_with(key))
      parts.push_back(name);
  }
  return hash_words(parts);
}

std::map<std::string, std::string> Snapshot::conditions(const Trace& trace) const {
  // A link gives a file a second name, and a static program leaves no trace.
  bool is_blind = trace.empty() || std::any_of(nodes_.begin(), nodes_.end(), [](const auto& node) {
                    return node.second.kind == "link";
                  });
  std::map<std::string, std::string> states;
  for (const auto& [use, name] : trace) {
    is_blind = is_blind || (use == kTraceExecuted && ElfFile(name).is_static_program());
    const fs::path path = fs::path(name).lexically_normal();
    if (!is_inside(path, folder_))
      continue;
    std::string key = path.lexically_relative(folder_);
    if (use == kTraceListed && !key.ends_with("/"))
      key += "/";
    states[key] = state(key);
  }
  if (is_blind)
    return {{"*", state("*")}};
  return states;
}

bool Snapshot::meets(const std::map<std::string, std::string>& conditions) const {
  return std::all_of(conditions.begin(), conditions.end(),
                     [&](const auto& entry) { return state(entry.first) == entry.second; });
}

std::vector<FileChange> Snapshot::changes_since(const Snapshot& before) const {
  std::vector<FileChange> changes;
  for (const auto& entry : before.nodes_)
    if (!nodes_.contains(entry.first))
      changes.push_back({entry.first, "removed", {}});
  for (const auto& [name, node] : nodes_)
    if (auto old = before.nodes_.find(name); old == before.nodes_.end() || old->second != node)
      changes.push_back({name, node.kind, node.kind == "link" ? node.contents : ""});
  return changes;
}

} // namespace offcheck
