// Starts threads together, for tests of races.
#pragma once

#include <functional>
#include <latch>
#include <thread>
#include <vector>

namespace offcheck::testing {

/// Calls `body` with each number below `count`, all at once, and waits for them.
inline void run_threads(int count, const std::function<void(int)>& body) {
  std::latch start(count);
  std::vector<std::thread> threads(count);
  for (int number = 0; number < count; ++number)
    threads[number] = std::thread([&, number] {
      start.arrive_and_wait();
      body(number);
    });
  for (std::thread& thread : threads)
    thread.join();
}

} // namespace offcheck::testing
