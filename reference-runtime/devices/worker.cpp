#include "devices/worker.h"

#include <pthread.h>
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

std::unique_lock<std::mutex> WorkerPool::lock() {
  static constinit std::atomic<unsigned> forks{0};
  [[maybe_unused]] static const int counting = pthread_atfork(nullptr, nullptr, [] { ++forks; });
  std::unique_lock lock(mutex_);
  // The child of a fork has none of the threads, so it must neither use them nor wait for them.
  if (std::exchange(forks_seen_, forks) != forks) {
    for (std::unique_ptr<Worker>& worker : workers_)
      std::ignore = worker.release();
    workers_.clear();
  }
  return lock;
}

std::unique_ptr<Worker> WorkerPool::take() {
  if (const auto held = lock(); !workers_.empty()) {
    std::unique_ptr<Worker> worker = std::move(workers_.back());
    workers_.pop_back();
    return worker;
  }
  return std::make_unique<Worker>();
}

void WorkerPool::put_back(std::unique_ptr<Worker> worker) {
  const auto held = lock();
  workers_.push_back(std::move(worker));
}

void WorkerPool::stop() {
  std::vector<std::unique_ptr<Worker>> stopping;
  const auto held = lock();
  stopping.swap(workers_);
}

} // namespace offcheck
