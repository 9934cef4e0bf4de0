#include "devices/worker.h"

#include <utility>

namespace offcheck {

Worker::Worker() : thread_([this] { serve(); }) {}

Worker::~Worker() {
  change_to(State::Stopping);
  thread_.join();
}

void Worker::start(const absl::FunctionRef<void()>& job) {
  job_ = &job;
  change_to(State::Busy);
}

void Worker::finish() {
  wait_while(State::Busy);
  if (failure_)
    std::rethrow_exception(std::exchange(failure_, nullptr));
}

void Worker::serve() {
  for (wait_while(State::Idle); state_ != State::Stopping; wait_while(State::Idle)) {
    try {
      (*job_)();
    } catch (const std::exception&) {
      failure_ = std::current_exception();
    }
    change_to(State::Idle);
  }
}

void Worker::wait_while(State state) const {
  // Waking a thread that sleeps takes many times longer than a short job.
  constexpr int kYields = 64;
  for (int turn = 0; turn < kYields && state_ == state; ++turn)
    std::this_thread::yield();
  state_.wait(state);
}

void Worker::change_to(State state) {
  state_ = state;
  state_.notify_one();
}

} // namespace offcheck
