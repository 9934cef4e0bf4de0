#include "base/error.h"
#include "pack/packed_steps.h"
#include "pack/snapshot.h"
#include "steps/steps.h"
#include "toolchain/compiler_arguments.h"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <unistd.h>

namespace offcheck {
namespace {

// The lit glue makes this file when it leaves a program out.
fs::path mark_of_a_run(const Attempt& attempt) {
  return attempt.folder / "after-run";
}

// A program may use at run time what a macro or the linker was told of the suite. Sources and
// include folders keep their paths, so that the cache serves `pack` and `run` alike.
Words with_movable_paths(const Attempt& attempt, const Words& arguments) {
  const std::string& root = attempt.settings.root;
  const Relocation to_link({attempt.folder, root}, {attempt.folder, link_to_suite(attempt)});
  const CompilerArguments parsed(arguments);
  Words words;
  for (const Argument& item : parsed.items()) {
    const bool stays_in_program = item.kind == Argument::Kind::LinkerInput ||
                                  item.kind == Argument::Kind::LinkerOption ||
                                  item.words[0].starts_with("-D");
    for (const std::string& word : item.words)
      words.push_back(stays_in_program ? to_link.to_here(word) : word);
  }
  return words;
}

Status run_tool(const Attempt& attempt, const Words& arguments) {
  const Limits& limits = attempt.settings.limits;
  Command command{.arguments = arguments,
                  .streams = own_streams(),
                  .time_limit = limits.timeout + limits.build_timeout};
  const fs::path trace = attempt.folder / ("trace-" + std::to_string(getpid()));
  start_trace(command.environment, trace);
  const Ending ending = supervise(command);
  attempt.hand_on(ending.out.text(), ending.err.text());
  attempt.transcript->trace = read_trace(trace);
  return ending.status;
}

bool started_a_built_program(const Attempt& attempt, const Trace& trace) {
  return std::any_of(trace.begin(), trace.end(), [&](const auto& event) {
    return event.first == kTraceExecuted &&
           is_inside(fs::path(event.second).lexically_normal(), attempt.work());
  });
}

void store_files(const Attempt& attempt, const Transcript& transcript, RecordedCommand& command) {
  const RecordingStore store(attempt.settings.record_to, attempt.id);
  auto store_file = [&](const fs::path& file) {
    return store.store(read_file(file), file.filename().native());
  };
  if (!transcript.output.empty())
    command.output = store.store(transcript.output, "output");
  if (!transcript.errors.empty())
    command.errors = store.store(transcript.errors, "errors");
  for (FileChange& change : command.changes)
    if (change.kind == "file" || change.kind == "program")
      change.contents = store_file(attempt.work() / change.path);
  for (const StepRecord& step : command.steps)
    for (const auto& input : step.inputs)
      if (!is_inside(fs::path(input.first).lexically_normal(), attempt.settings.root))
        command.outside[input.first] = store_file(input.first);
}

int record(const Attempt& original, const std::string& kind, const Words& arguments) {
  Transcript transcript;
  transcript.needs_trace = fs::exists(mark_of_a_run(original));
  Attempt attempt = original;
  attempt.transcript = &transcript;
  const Places places{attempt.folder, attempt.settings.root};
  const Relocation in_place(places, places);

  RecordedCommand command;
  command.request = make_request(attempt, kind, arguments, in_place);
  const Snapshot before(attempt.work(), in_place);
  if (kind == "tool") {
    const Status status = run_tool(attempt, arguments);
    command.exit_status = status.exit_status;
    command.signal = status.signal;
    if (started_a_built_program(attempt, transcript.trace)) { // A debugger, for example.
      write_file(mark_of_a_run(attempt), "");
      return kFailed;
    }
  } else {
    command.exit_status = carry_out_step(attempt, kind, with_movable_paths(attempt, arguments));
  }
  if (transcript.needs_trace)
    command.conditions = before.conditions(transcript.trace);
  command.changes = Snapshot(attempt.work(), in_place).changes_since(before);
  command.steps = transcript.steps;
  store_files(attempt, transcript, command);
  append_to_file(attempt.folder / "recorded.jsonl", to_text(command) + "\n");
  original.hand_on(transcript.output, transcript.errors);
  return end_like(original, command);
}

} // namespace

int record_step(const Attempt& attempt, const std::string& kind, const Words& arguments) {
  try {
    return record(attempt, kind, arguments);
  } catch (const Error& error) {
    return attempt.give_up(error.cause());
  } catch (const fs::filesystem_error& error) {
    return attempt.give_up(error.what());
  }
}

Recording finish_recording(const Attempt& attempt, const Json& account) {
  Recording recording{attempt.folder,
                      attempt.settings.root,
                      account.at("tools").get<Words>(),
                      account.at("named").get<Words>(),
                      {}};
  for (const std::string& line :
       split(try_read_file(attempt.folder / "recorded.jsonl").value_or(""), "\n"))
    recording.commands.push_back(try_parse_json(line).get<RecordedCommand>());
  RecordingStore(attempt.settings.record_to, attempt.id).write(recording);
  return recording;
}

} // namespace offcheck
