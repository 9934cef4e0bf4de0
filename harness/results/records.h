// What is observed of a test. results-schema/results.schema.json describes every field.
#pragma once

#include "base/json.h"
#include "results/outcome.h"

#include <cstdint>
#include <map>

namespace offcheck {

struct OffloadRecord {
  bool has_region = false;
  uint64_t launches = 0;
  uint64_t fallbacks = 0;
  Words runtimes;
  bool stand_in = false;      // Its kernels ran behind a stand-in driver, or on a virtual GPU.
  std::vector<int> gpus = {}; // The GPUs on which it held a slot.
};

// One command that was run for a test.
struct StepRecord {
  std::string kind; // The substitution that asked for it, without the %.
  Words command;
  Outcome outcome = Outcome::Pass;
  std::string detail;
  std::optional<int> exit_status;
  std::optional<int> signal;
  double seconds = 0;
  bool cached = false;
  std::string output;
  std::string errors;
  std::map<std::string, std::string> inputs; // Of a build: the test's own files, with hashes.
  std::optional<OffloadRecord> offload;      // Of a run.
};

struct AttemptRecord {
  Outcome outcome = Outcome::Pass;
  std::string detail;
  double seconds = 0;
  std::string log;
  std::vector<StepRecord> steps;
};

struct TestRecord {
  std::string id;
  std::string suite;
  std::string configuration;
  std::string source;
  std::string source_hash;
  std::string settings_hash;
  std::string language;
  std::string openmp;
  std::string fallback;
  Words covers;
  bool xfail = false;
  std::vector<AttemptRecord> attempts; // Never empty.

  Outcome outcome() const { return attempts.back().outcome; }
};

void to_json(Json& out, const Outcome& outcome);
void from_json(const Json& in, Outcome& outcome);
void to_json(Json& out, const StepRecord& step);
void from_json(const Json& in, StepRecord& step);
void to_json(Json& out, const AttemptRecord& attempt);
void from_json(const Json& in, AttemptRecord& attempt);
void to_json(Json& out, const TestRecord& test);
void from_json(const Json& in, TestRecord& test);

} // namespace offcheck
