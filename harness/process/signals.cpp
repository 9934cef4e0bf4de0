#include "process/signals.h"

#include <cstdio>
#include <unistd.h>

namespace offcheck {

HeldSignals::HeldSignals() {
  sigemptyset(&held_);
  for (int signal : {SIGCHLD, SIGINT, SIGTERM, SIGQUIT, SIGPIPE})
    sigaddset(&held_, signal);
  struct sigaction hangup{};
  sigaction(SIGHUP, nullptr, &hangup);
  if (hangup.sa_handler != SIG_IGN) // Not under nohup.
    sigaddset(&held_, SIGHUP);
  sigprocmask(SIG_BLOCK, &held_, &before_);
}

HeldSignals::~HeldSignals() {
  sigprocmask(SIG_SETMASK, &before_, nullptr);
}

void die_by(int signal) {
  std::fflush(nullptr);
  std::signal(signal, SIG_DFL);
  sigset_t only;
  sigemptyset(&only);
  sigaddset(&only, signal);
  sigprocmask(SIG_UNBLOCK, &only, nullptr);
  if (signal != SIGQUIT) // Which would dump core.
    raise(signal);
  _exit(128 + signal);
}

} // namespace offcheck
