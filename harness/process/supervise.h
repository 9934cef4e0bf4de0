#pragma once

#include "base/environment.h"
#include "base/text.h"
#include "process/capped_output.h"

#include <functional>
#include <optional>

namespace offcheck {

enum class Streams {
  Separate,  // Captured in Ending::out and Ending::err.
  Merged,    // Both captured in Ending::out, in the order written.
  Inherited, // Not captured, and the program keeps the terminal.
};

struct Command {
  Words arguments; // The first is the program's path.
  Environment environment = current_environment();
  fs::path folder = {}; // Empty for the current one.
  Streams streams = Streams::Separate;
  double time_limit = 0; // In seconds; 0 for none.
};

// How a process ended: by exit, by a signal, or by running out of time.
struct Status {
  std::optional<int> exit_status;
  std::optional<int> signal;
  bool timed_out = false;

  bool succeeded() const { return exit_status == 0; }

  // "exited with status 3", for example.
  std::string describe() const;
};

struct Ending {
  Status status;
  double seconds = 0;
  CappedOutput out;
  CappedOutput err;
  std::vector<int> left_behind; // Processes that could not be killed.
};

// Runs `command`, calling `on_tick` about ten times a second. However this returns or throws, no
// descendant of this process is left that can be killed. Throws Error if the program cannot be
// started, and Interrupted.
Ending supervise(const Command& command, const std::function<void()>& on_tick = {});

// Replaces this process. Returns only on failure, with the cause in errno.
void replace_process(const Words& arguments, const Environment& environment);

} // namespace offcheck
