#include "pack/packed_steps.h"

#include "base/error.h"
#include "base/hash.h"
#include "process/signals.h"

#include <algorithm>
#include <fcntl.h>
#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <sys/resource.h>
#include <unistd.h>

namespace offcheck {

static std::string peek_at_input(const Attempt& attempt) {
  std::string bytes = read_all(STDIN_FILENO).value_or("");
  const fs::path file = attempt.folder / fmt::format("input-{}", getpid());
  write_file(file, bytes);
  dup2(open_file(file, O_RDONLY).get(), STDIN_FILENO);
  return bytes;
}

Relocation relocation_for(const Attempt& attempt, const Recording& recording) {
  return {{recording.folder, recording.root}, {attempt.folder, attempt.settings.root}};
}

Request make_request(const Attempt& attempt, const std::string& kind, const Words& arguments,
                     const Relocation& relocation) {
  Request request;
  request.kind = kind;
  for (const std::string& argument : arguments)
    request.arguments.push_back(valid_utf8(relocation.to_built(argument)));
  request.folder = valid_utf8(relocation.to_built(fs::current_path().native()));
  request.merged = own_streams() == Streams::Merged;
  if (kind == "tool" || contains(arguments, "-") || contains(arguments, "/dev/stdin"))
    request.input = hash_bytes(relocation.to_built(peek_at_input(attempt)));

  const fs::path log = attempt.folder / "requests";
  const std::string line = to_text(request);
  const Words earlier = split(try_read_file(log).value_or(""), "\n");
  request.repeats = static_cast<int>(std::count(earlier.begin(), earlier.end(), line));
  append_to_file(log, line + "\n");
  return request;
}

fs::path link_to_suite(const Attempt& attempt) {
  fs::path link = attempt.folder / "suite";
  std::error_code made_already;
  fs::create_directory_symlink(attempt.settings.root, link, made_already);
  return link;
}

int end_like(const Attempt& attempt, const RecordedCommand& command) {
  if (command.exit_status)
    return *command.exit_status;
  if (!command.signal)
    return attempt.refuse("tool", Outcome::Timeout, "a command in the RUN lines did not finish");
  const rlimit no_core{0, 0};
  setrlimit(RLIMIT_CORE, &no_core);
  die_by(*command.signal);
}

} // namespace offcheck
