#pragma once

#include "cache/trace.h"
#include "pack/recording.h"
#include "pack/relocation.h"

namespace offcheck {

// What a test's work folder holds at one moment. Contents are compared as they would be on the
// machine that built the test.
class Snapshot {
public:
  Snapshot(fs::path folder, const Relocation& relocation);

  // What a command with this trace may have learned from the folder: a state for each path that
  // it used, for "PATH/" where it listed a folder, or for "*" where the trace cannot tell.
  std::map<std::string, std::string> conditions(const Trace& trace) const;
  bool meets(const std::map<std::string, std::string>& conditions) const;

  // What turns `before` into this, removals first. The contents of files are left to the caller.
  std::vector<FileChange> changes_since(const Snapshot& before) const;

private:
  struct Node {
    std::string kind;     // As in FileChange.
    std::string contents; // A file's hash, or a link's target.
    fs::file_time_type written;

    bool operator==(const Node&) const = default;
  };

  std::string state(const std::string& key) const;

  fs::path folder_;
  std::map<std::string, Node> nodes_;
};

} // namespace offcheck
