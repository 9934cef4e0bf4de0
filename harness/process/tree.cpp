#include "process/tree.h"

#include "base/files.h"
#include "base/stopwatch.h"

#include <cctype>
#include <csignal>
#include <cstdlib>
#include <set>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

namespace offcheck {

// A driver can take seconds to free a GPU's memory when its process ends.
constexpr double kPatienceSeconds = 5;
constexpr useconds_t kLongestPause = 50'000;

void adopt_orphans() {
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  std::signal(SIGCHLD, SIG_DFL);
}

static std::vector<pid_t> children() {
  std::vector<pid_t> found;
  std::error_code error;
  for (const auto& entry : fs::directory_iterator("/proc", error)) {
    if (!std::isdigit(static_cast<unsigned char>(entry.path().filename().native().front())))
      continue;
    // "PID (NAME) S PARENT ...", where NAME may hold anything.
    std::string status = try_read_file(entry.path() / "stat").value_or("");
    size_t name_end = status.rfind(") ");
    if (name_end != std::string::npos && std::stoi(status.substr(name_end + 4)) == getpid())
      found.push_back(std::stoi(status));
  }
  return found;
}

// Only children are signalled: their ids cannot be reused before they are reaped here. Each
// generation that dies hands the next one over.
std::vector<pid_t> kill_descendants() {
  static std::set<pid_t> given_up;
  const Stopwatch waiting;
  useconds_t pause = 100;
  for (pid_t reaped; (reaped = waitpid(-1, nullptr, WNOHANG)) >= 0;) {
    if (reaped > 0) {
      given_up.erase(reaped);
      continue;
    }
    std::vector<pid_t> killed = children();
    std::erase_if(
        killed, [](pid_t child) { return kill(child, SIGKILL) != 0 || given_up.contains(child); });
    if (killed.empty() || waiting.seconds() > kPatienceSeconds) {
      given_up.insert(killed.begin(), killed.end());
      return killed;
    }
    usleep(pause);
    pause = std::min(2 * pause, kLongestPause);
  }
  return {};
}

void signal_when_orphaned(pid_t parent, int signal) {
  prctl(PR_SET_PDEATHSIG, signal);
  if (getppid() != parent)
    raise(signal);
}

} // namespace offcheck
