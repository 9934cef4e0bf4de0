#include "process/guard.h"

#include "base/error.h"
#include "base/text.h"
#include "process/scratch.h"
#include "process/signals.h"
#include "process/tree.h"

#include <cstdio>
#include <memory>
#include <sys/wait.h>
#include <system_error>
#include <unistd.h>

namespace offcheck {

static pid_t front_process = 0;

bool is_abandoned() {
  return front_process != 0 && getppid() != front_process;
}

int report_errors(const std::function<int()>& action) {
  try {
    return action();
  } catch (const Interrupted& interruption) {
    die_by(interruption.signal);
  } catch (const std::exception& error) {
    std::fflush(stdout);
    std::fprintf(stderr, "offcheck: error: %s\n", printable(error.what()).c_str());
    return kBadInput;
  }
}

// Passes on requests to stop until `worker` has ended, and returns its wait status.
static int wait_for(pid_t worker, const HeldSignals& held) {
  int status = 0;
  while (waitpid(worker, &status, WNOHANG) == 0)
    if (int signal = sigwaitinfo(&held.set(), nullptr); signal > 0 && signal != SIGCHLD)
      kill(worker, signal);
  return status;
}

int run_guarded(const std::function<int(const fs::path&)>& work) {
  HeldSignals held;
  auto scratch = std::make_unique<Scratch>();
  adopt_orphans();
  std::fflush(nullptr);
  const pid_t front = getpid();
  const pid_t worker = fork();
  if (worker < 0)
    throw std::system_error(errno, std::generic_category(), "cannot start a process");
  if (worker == 0) {
    front_process = front;
    setsid(); // Out of reach of a SIGKILL to the whole group.
    signal_when_orphaned(front, SIGTERM);
    int status = report_errors([&] {
      std::unique_ptr<Scratch> removed_on_leaving = std::move(scratch);
      return work(removed_on_leaving->path());
    });
    std::fflush(nullptr);
    _exit(status);
  }
  int status = wait_for(worker, held);
  kill_descendants();
  scratch.reset();
  if (WIFSIGNALED(status))
    die_by(WTERMSIG(status));
  return WEXITSTATUS(status);
}

} // namespace offcheck
