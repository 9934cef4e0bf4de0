// What a test's builds did on the machine that packed it. This is a stored format, which
// docs/pack.md describes: every path in it is that machine's.
#pragma once

#include "base/files.h"
#include "results/records.h"

namespace offcheck {

struct FileChange {
  std::string path;     // Inside the work folder.
  std::string kind;     // "file", "program", "folder", "link" or "removed".
  std::string contents; // The name of a stored file, or a link's target.
};

// What tells one command of a test from the others.
struct Request {
  std::string kind; // A build step's, or "tool" for a command that the RUN lines name themselves.
  Words arguments;
  std::string folder;
  bool merged = false; // Its two output streams were one.
  std::string input;   // The hash of its standard input, if it can have read that.
  int repeats = 0;     // How many commands before it were the same in all of the above.

  bool operator==(const Request&) const = default;
};

struct RecordedCommand {
  Request request;
  // Empty unless it follows a run, which may have changed what it reads. See Snapshot.
  std::map<std::string, std::string> conditions;
  std::optional<int> exit_status; // With no signal either, it ran out of time.
  std::optional<int> signal;
  std::string output; // These two are names of stored files, or empty.
  std::string errors;
  std::vector<FileChange> changes;
  std::vector<StepRecord> steps;
  std::map<std::string, std::string> outside; // Stored files for inputs from outside the suite.
};

struct Recording {
  std::string folder; // The attempt's.
  std::string root;   // The suite's.
  Words tools; // Programs that the RUN lines name, and that only the packing machine need have.
  Words named; // Paths in the suite that the RUN lines name.
  std::vector<RecordedCommand> commands;
};

// The folder that holds one test's recording and the files that it names.
class RecordingStore {
public:
  RecordingStore(const fs::path& builds, const std::string& id) : folder_(builds / id) {}

  const fs::path& folder() const { return folder_; }

  // These throw Error, as they do for what is damaged.
  Recording read() const;
  void write(const Recording& recording) const;
  std::string load(const std::string& name) const;

  // Returns the name under which `bytes` are stored: their hash, and something of `label`.
  std::string store(std::string_view bytes, std::string_view label) const;

private:
  fs::path folder_;
};

void to_json(Json& out, const Request& request);
void to_json(Json& out, const RecordedCommand& command);
void from_json(const Json& in, RecordedCommand& command);

} // namespace offcheck
