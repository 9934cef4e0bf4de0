// A thread that runs one job at a time for its owner.
#pragma once

#include <absl/functional/function_ref.h>
#include <atomic>
#include <exception>
#include <memory>
#include <mutex>
#include <thread>
#include <vector>

namespace offcheck {

class Worker {
public:
  Worker();
  ~Worker();

  /// Starts `job`, which must stay alive until finish() returns.
  void start(const absl::FunctionRef<void()>& job);
  /// Waits for the job, and throws what it threw.
  void finish();

  void run(absl::FunctionRef<void()> job) {
    start(job);
    finish();
  }

private:
  enum class State : int { Idle, Busy, Stopping };

  void serve();
  void wait_while(State state) const;
  void change_to(State state);

  // The owner may touch job_ and failure_ only while the state is Idle, the thread only while Busy.
  std::atomic<State> state_{State::Idle};
  const absl::FunctionRef<void()>* job_ = nullptr;
  std::exception_ptr failure_;
  std::thread thread_;
};

/// Workers that have nothing to do.
class WorkerPool {
public:
  /// Starts a new one if there is none.
  std::unique_ptr<Worker> take();
  void put_back(std::unique_ptr<Worker> worker);
  void stop();

private:
  std::unique_lock<std::mutex> lock();

  std::mutex mutex_;
  std::vector<std::unique_ptr<Worker>> workers_;
  unsigned forks_seen_ = 0;
};

} // namespace offcheck
