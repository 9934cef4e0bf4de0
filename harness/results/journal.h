#pragma once

#include "base/files.h"
#include "results/records.h"

namespace offcheck {

// Adds a finished test to a journal, from any process.
void append_to_journal(const fs::path& file, const TestRecord& test);

// The stream of finished tests, one to a line. The terminal, the results file and --resume all
// read it. A line that a kill has torn is passed over.
class Journal {
public:
  // Creates the file if need be. Throws Error if another run is using it.
  explicit Journal(fs::path file);

  static fs::path beside(const fs::path& results) { return results.native() + ".journal"; }

  // The records that have been added since the last call.
  std::vector<TestRecord> read_new();

  void clear();
  void remove();

private:
  fs::path file_;
  Descriptor fd_;
  std::string unfinished_line_;
};

} // namespace offcheck
