// Many host threads on one data environment. Besides what they assert, these give a sanitizer
// interleavings to look at: every copy is a plain memcpy of memory that other threads use.
#include "testing/fake_device.h"
#include "testing/helpers.h"
#include "testing/threads.h"

#include <algorithm>
#include <gtest/gtest.h>
#include <latch>

namespace offcheck::testing {
namespace {

/// Above what is copied with the table locked.
constexpr std::size_t kLarge = 16384;
using LargeArray = std::array<unsigned char, kLarge>;

/// The parameter is the size of the data.
class ConcurrentMapping : public ::testing::TestWithParam<std::size_t> {
protected:
  ConcurrentMapping() {
    device.before_copy = [](const char*, Address, std::size_t) { std::this_thread::yield(); };
  }
  void TearDown() override {
    EXPECT_TRUE(data.mappings().empty());
    EXPECT_EQ(device.live_allocations(), 0);
  }

  MapItem item(unsigned flags) const {
    MapItem result = whole(host[0], flags);
    result.size = host.size();
    return result;
  }

  std::vector<unsigned char> host = std::vector<unsigned char>(GetParam());
  FakeDevice device;
  DataEnvironment data{device};
};
INSTANTIATE_TEST_SUITE_P(Concurrent, ConcurrentMapping, ::testing::Values(64, kLarge),
                         ::testing::PrintToStringParamName());

// Each thread counts in a byte of its own, so an entry that overtakes the first copy or the last
// one loses a count.
TEST_P(ConcurrentMapping, NoWriteIsLostAsDataComesAndGoes) {
  const int threads = 4, rounds = 250;
  run_threads(threads, [&](int thread) {
    for (int round = 0; round < rounds; ++round) {
      const Address copy = enter(data, {item(kTo)})[0].device;
      ++static_cast<unsigned char*>(pointer_to(copy))[host.size() - 1 - thread];
      leave(data, {item(kFrom)});
      std::this_thread::yield();
    }
  });
  EXPECT_EQ(std::ranges::count(host, rounds), threads);
}

TEST_P(ConcurrentMapping, AnUpdateFindsItsDataWholeOrNotAtAll) {
  std::ranges::fill(host, 7);
  run_threads(3, [&](int thread) {
    for (int round = 0; round < 300; ++round) {
      if (thread == 0) {
        update(data, {item(kFrom)});
      } else {
        enter(data, {item(kTo)});
        std::this_thread::yield();
        leave(data, {item(thread == 1 ? kDelete : 0)});
      }
      std::this_thread::yield();
    }
  });
  EXPECT_EQ(std::ranges::count(host, 7), host.size());
}

TEST_P(ConcurrentMapping, EveryThreadSeesAPointerAttached) {
  const unsigned char* pointer = host.data();
  MapItem target = item(kTo);
  target.pointer = address_of(&pointer);
  run_threads(4, [&](int) {
    for (int round = 0; round < 150; ++round) {
      const std::vector<MapItem> items = enter(data, {whole(pointer, kTo), target});
      EXPECT_EQ(load<Address>(items[0].device), items[1].device);
      leave(data, {whole(pointer, kFrom), target});
    }
  });
  EXPECT_EQ(pointer, host.data());
}

/// A construct on another thread, stopped at the start of its copy of `slow`.
class ConcurrentTransfer : public ::testing::Test {
protected:
  void stall(std::function<void()> construct) {
    device.before_copy = [this, first = true](const char*, Address host, std::size_t) mutable {
      if (host == address_of(&slow) && std::exchange(first, false)) {
        stalled.count_down();
        resumed.wait();
      }
    };
    thread = std::thread(std::move(construct));
    stalled.wait();
  }
  void resume() {
    resumed.count_down();
    thread.join();
  }

  /// Returns once an exit on another thread has taken the last reference to `slow`.
  void wait_until_slow_is_unreferenced() {
    auto is_referenced = [&](const Mapping& mapping) {
      return mapping.host == address_of(&slow) && mapping.references != 0;
    };
    while (std::ranges::any_of(data.mappings(), is_referenced))
      std::this_thread::yield();
  }

  LargeArray slow{}, other{};
  FakeDevice device;
  DataEnvironment data{device};
  std::latch stalled{1}, resumed{1};
  std::thread thread;
};

TEST_F(ConcurrentTransfer, DoesNotHoldUpOtherData) {
  stall([&] { enter(data, {whole(slow, kTo)}); });
  store<char>(enter(data, {whole(other, kTo)})[0].device, 5);
  update(data, {whole(other, kFrom)});
  leave(data, {whole(other)});
  EXPECT_EQ(other[0], 5);
  EXPECT_EQ(data.find(address_of(&other)), 0);
  resume();
}

TEST_F(ConcurrentTransfer, AnUpdateDoesNotHoldUpARegionOnItsData) {
  const Address copy = enter(data, {whole(slow, kTo)})[0].device;
  stall([&] { update(data, {whole(slow, kTo)}); });
  EXPECT_EQ(enter(data, {whole(slow, kTo | kFrom)})[0].device, copy);
  leave(data, {whole(slow, kTo | kFrom)});
  resume();
  EXPECT_EQ(data.mappings().at(0).references, 1);
}

TEST_F(ConcurrentTransfer, KeepsItsBlockAliveThroughAnExit) {
  store<char>(enter(data, {whole(slow, kTo)})[0].device, 5);
  stall([&] { update(data, {whole(slow, kFrom)}); });
  std::thread leaving([&] { leave(data, {whole(slow)}); });
  wait_until_slow_is_unreferenced();
  EXPECT_EQ(device.live_allocations(), 1);
  resume();
  leaving.join();
  EXPECT_EQ(slow[0], 5);
  EXPECT_EQ(device.live_allocations(), 0);
}

// exit data map(release: slow) map(always, from: other) has to wait for the update, and meanwhile a
// third thread takes the last reference to `other`.
TEST_F(ConcurrentTransfer, AWaitingExitKeepsAliveWhatItHasYetToCopy) {
  enter(data, {whole(slow, kTo), whole(other, kTo)});
  store<char>(enter(data, {whole(other)})[0].device, 5);
  stall([&] { update(data, {whole(slow, kTo)}); });
  std::thread waiting([&] { leave(data, {whole(slow), whole(other, kFrom | kAlways)}); });
  wait_until_slow_is_unreferenced();
  std::thread last([&] { leave(data, {whole(other)}); });
  while (std::ranges::any_of(data.mappings(), &Mapping::references))
    std::this_thread::yield();
  EXPECT_EQ(device.live_allocations(), 2);
  resume();
  waiting.join();
  last.join();
  EXPECT_EQ(other[0], 5);
  EXPECT_EQ(device.live_allocations(), 0);
}

} // namespace
} // namespace offcheck::testing
