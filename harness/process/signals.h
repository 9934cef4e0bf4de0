#pragma once

#include <csignal>
#include <exception>

namespace offcheck {

// Thrown, once every descendant has ended, when the user or the system asks offcheck to stop.
struct Interrupted : std::exception {
  explicit Interrupted(int number) : signal(number) {}
  int signal;
};

// Holds back SIGCHLD and the signals that ask a process to stop, so that they can be waited for.
class HeldSignals {
public:
  HeldSignals();
  HeldSignals(const HeldSignals&) = delete;
  HeldSignals& operator=(const HeldSignals&) = delete;
  ~HeldSignals();

  const sigset_t& set() const { return held_; }

private:
  sigset_t held_{};
  sigset_t before_{};
};

// Ends this process by `signal`, so that a calling shell sees the interruption and stops too.
[[noreturn]] void die_by(int signal);

} // namespace offcheck
