#pragma once

#include "process/supervise.h"
#include "results/records.h"
#include "steps/settings.h"
#include "suite/annotations.h"

namespace offcheck {

// One attempt at one test, as its steps see it. They share a folder that the lit glue has made:
//
//   test.json       which test and which attempt this is
//   work/           where commands run, and where %t is
//   tmp/            TMPDIR
//   steps.jsonl     a record of each step so far
//   attempts.jsonl  a record of each earlier attempt
class Attempt {
public:
  explicit Attempt(fs::path shared_folder);

  fs::path work() const { return folder / "work"; }

  // Where %build puts the program if it is given no -o.
  fs::path default_program() const { return work() / (source.stem().native() + ".exe"); }

  // Throws Error if they are malformed.
  Annotations annotations() const;

  // Why this configuration cannot build the test in these languages; empty if it can.
  std::string obstacle(const Words& languages) const;

  std::vector<StepRecord> steps() const;
  std::vector<AttemptRecord> earlier_attempts() const;
  void record(const StepRecord& step) const;
  void record(const AttemptRecord& attempt) const;

  // Records a step that could not begin, and returns the exit status for it.
  int refuse(const std::string& kind, Outcome outcome, const std::string& detail) const;

  // Completes `step` from `ending`, records it, and hands the output on to the script.
  void conclude(StepRecord& step, const Ending& ending) const;

  fs::path folder;
  Settings settings;
  std::string id;
  fs::path source;
  int number = 0;          // From 1.
  bool has_script = false; // Whether the test has RUN lines of its own.
};

// Merged if this process's two output streams are one, as after 2>&1.
Streams own_streams();

} // namespace offcheck
