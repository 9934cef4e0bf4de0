#include "process/supervise.h"

#include "base/error.h"
#include "base/stopwatch.h"
#include "process/signals.h"
#include "process/tree.h"

#include <array>
#include <cstring>
#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/wait.h>
#include <unistd.h>

namespace offcheck {
namespace {

constexpr int kTickMilliseconds = 100;

[[noreturn]] void throw_cannot_start(const Command& command, int cause) {
  throw Error(fmt::format("cannot start {}: {}", command.arguments.front(), std::strerror(cause)),
              "Check that it is a program for this machine, and may be executed.");
}

struct Pipe {
  explicit Pipe(const Command& command) {
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0)
      throw_cannot_start(command, errno);
    reader = Descriptor(ends[0]);
    writer = Descriptor(ends[1]);
  }

  // Moves what is waiting into `output`. False if there was nothing.
  bool read_into(CappedOutput& output) {
    std::array<char, 65536> buffer;
    ssize_t count = read(reader.get(), buffer.data(), buffer.size());
    if (count > 0)
      output.append({buffer.data(), static_cast<size_t>(count)});
    else if (count == 0)
      reader = Descriptor();
    return count > 0;
  }

  Descriptor reader;
  Descriptor writer;
};

void prepare_child(const Command& command, int out, int err) {
  for (int signal : {SIGINT, SIGTERM, SIGQUIT, SIGPIPE})
    std::signal(signal, SIG_DFL);
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, nullptr);
  if (command.streams == Streams::Inherited)
    return;
  setsid();
  const rlimit no_core{0, 0};
  setrlimit(RLIMIT_CORE, &no_core);
  dup2(out, STDOUT_FILENO);
  dup2(command.streams == Streams::Merged ? out : err, STDERR_FILENO);
}

// A running program and all that it starts, which end with this object.
class Family {
public:
  Family(const Command& command, int out, int err) {
    adopt_orphans();
    Pipe failure(command);
    const pid_t parent = getpid();
    leader_ = fork();
    if (leader_ < 0)
      throw_cannot_start(command, errno);
    if (leader_ == 0) {
      signal_when_orphaned(parent, SIGKILL);
      prepare_child(command, out, err);
      if (command.folder.empty() || chdir(command.folder.c_str()) == 0)
        replace_process(command.arguments, command.environment);
      int cause = errno;
      (void)!write(failure.writer.get(), &cause, sizeof cause);
      _exit(127);
    }
    failure.writer = Descriptor();
    if (int cause = 0; read(failure.reader.get(), &cause, sizeof cause) > 0) {
      waitpid(leader_, nullptr, 0);
      throw_cannot_start(command, cause);
    }
  }
  Family(const Family&) = delete;
  Family& operator=(const Family&) = delete;

  ~Family() { end(); }

  // Returns the processes that would not end.
  std::vector<pid_t> end() {
    if (leader_ == 0)
      return {};
    // The leader has not been reaped yet, so the id of its group cannot have been reused.
    kill(-leader_, SIGKILL);
    kill(std::exchange(leader_, 0), SIGKILL);
    return kill_descendants();
  }

  // Reaps adopted orphans that have ended, and says how the leader did, if it has.
  std::optional<Status> leader_status() const {
    for (;;) {
      siginfo_t child{};
      if (waitid(P_ALL, 0, &child, WEXITED | WNOHANG | WNOWAIT) != 0 || child.si_pid == 0)
        return std::nullopt;
      if (child.si_pid == leader_) {
        Status status;
        (child.si_code == CLD_EXITED ? status.exit_status : status.signal) = child.si_status;
        return status;
      }
      waitpid(child.si_pid, nullptr, 0);
    }
  }

private:
  pid_t leader_;
};

void throw_if_interrupted(const Descriptor& signals) {
  for (signalfd_siginfo info; read(signals.get(), &info, sizeof info) > 0;)
    if (info.ssi_signo != SIGCHLD)
      throw Interrupted(static_cast<int>(info.ssi_signo));
}

std::vector<char*> c_strings(const Words& words) {
  std::vector<char*> pointers;
  for (const std::string& word : words)
    pointers.push_back(const_cast<char*>(word.c_str()));
  pointers.push_back(nullptr);
  return pointers;
}

} // namespace

std::string Status::describe() const {
  if (timed_out)
    return "ran out of time";
  if (signal)
    return fmt::format("was ended by signal {} ({})", *signal, strsignal(*signal));
  return fmt::format("exited with status {}", exit_status.value_or(-1));
}

void replace_process(const Words& arguments, const Environment& environment) {
  Words settings;
  for (const auto& [name, value] : environment)
    settings.push_back(fmt::format("{}={}", name, value));
  execvpe(arguments.front().c_str(), c_strings(arguments).data(), c_strings(settings).data());
}

Ending supervise(const Command& command, const std::function<void()>& on_tick) {
  HeldSignals held;
  Descriptor signals(signalfd(-1, &held.set(), SFD_CLOEXEC | SFD_NONBLOCK));
  Pipe out(command);
  Pipe err(command);
  Ending ending;
  {
    Stopwatch stopwatch;
    Family family(command, out.writer.get(), err.writer.get());
    for (Pipe* pipe : {&out, &err}) {
      pipe->writer = Descriptor();
      fcntl(pipe->reader.get(), F_SETFL, O_NONBLOCK);
    }
    for (;;) {
      std::array<pollfd, 3> waits{{{signals.get(), POLLIN, 0},
                                   {out.reader.get(), POLLIN, 0},
                                   {err.reader.get(), POLLIN, 0}}};
      poll(waits.data(), waits.size(), kTickMilliseconds);
      throw_if_interrupted(signals);
      out.read_into(ending.out);
      err.read_into(ending.err);
      ending.seconds = stopwatch.seconds();
      if (auto status = family.leader_status()) {
        ending.status = *status;
        break;
      }
      if (command.time_limit > 0 && ending.seconds >= command.time_limit) {
        ending.status.timed_out = true;
        break;
      }
      if (on_tick)
        on_tick();
    }
    ending.left_behind = family.end();
  }
  while (out.read_into(ending.out) || err.read_into(ending.err)) {
  }
  return ending;
}

} // namespace offcheck
