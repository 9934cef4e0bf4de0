#include "devices/worker.h"
#include "testing/helpers.h"

#include <gtest/gtest.h>
#include <latch>

namespace offcheck::testing {
namespace {

TEST(ConcurrentWorker, RunsEveryJobOnOneOtherThreadAndSharesItsWrites) {
  Worker worker;
  std::thread::id first;
  worker.run([&] { first = std::this_thread::get_id(); });
  EXPECT_NE(first, std::this_thread::get_id());
  int count = 0;
  for (int round = 0; round < 200; ++round) {
    worker.run([&] { count += std::this_thread::get_id() == first; });
    ++count;
  }
  EXPECT_EQ(count, 400);
}

TEST(ConcurrentWorker, RunsBesideItsOwnerUntilFinish) {
  Worker worker;
  std::latch both(2);
  bool done = false;
  auto meet = [&] {
    both.arrive_and_wait();
    done = true;
  };
  const absl::FunctionRef<void()> job = meet;
  worker.start(job);
  both.arrive_and_wait();
  worker.finish();
  EXPECT_TRUE(done);
}

TEST(ConcurrentWorker, HandsAnErrorToItsOwnerOnce) {
  Worker worker;
  EXPECT_EQ(error_from([&] { worker.run([] { fail("job %d failed", 1); }); }), "job 1 failed");
  EXPECT_NO_THROW(worker.run([] {}));
}

} // namespace
} // namespace offcheck::testing
