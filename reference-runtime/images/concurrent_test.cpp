// Threads that race to load libraries onto a device.
#include "launch/target_region.h"
#include "testing/fake_device.h"
#include "testing/helpers.h"
#include "testing/threads.h"

#include <gtest/gtest.h>

namespace offcheck::testing {
namespace {

/// A library whose constructor adds 1 to its global, and whose kernel reports that global's value.
struct CountingLibrary {
  CountingLibrary() {
    program.globals["global"] = {0};
    program.kernels["read"] = [](const Launch& launch) {
      store(launch.words[0], load<Address>(launch.words[1]));
    };
    program.observer = [this](std::string_view event, const Image& image, int) {
      std::this_thread::yield();
      const Address copy = image.find_global("global")->address;
      if (event == "construct")
        store(copy, load<Address>(copy) + 1);
      constructed.fetch_add(event == "construct", std::memory_order_relaxed);
      destructed.fetch_add(event == "destruct", std::memory_order_relaxed);
    };
    library = program.library({{EntryKind::Global, address_of(&global), sizeof global, "global"},
                               {EntryKind::Kernel, address_of(&region), 0, "read"}});
  }

  /// As a target construct would.
  Address run_on(DeviceContext& context) {
    if (!context.is_up_to_date())
      context.load_libraries(1);
    const RegionKernel* kernel = context.find_kernel(address_of(&region));
    Address seen = 0;
    MapItem items[] = {whole(seen, kFrom | kParameter), whole(global, kParameter)};
    if (kernel)
      run_target_region(context, {*kernel, items, {}, false});
    return seen;
  }

  FakeProgram program;
  Library library;
  Address global = 0;
  char region = 0;
  std::atomic<int> constructed{0}, destructed{0};
};

TEST(ConcurrentLoading, TheFirstUsersOfADeviceAllWaitForOneConstruction) {
  const int devices = 30;
  CountingLibrary library;
  FakeDriver driver;
  Registry registry;
  registry.add(library.library);
  for (int number = 0; number < devices; ++number) {
    DeviceContext context(std::make_unique<FakeDevice>(number), driver, registry);
    run_threads(4, [&](int) { EXPECT_EQ(library.run_on(context), 1); });
  }
  EXPECT_EQ(library.constructed, devices);
  EXPECT_EQ(library.destructed, devices);
}

TEST(ConcurrentLoading, RegionsRunWhileOtherLibrariesComeAndGo) {
  const int rounds = 100;
  CountingLibrary lasting, passing[2];
  FakeDriver driver;
  Registry registry;
  DeviceContext context(std::make_unique<FakeDevice>(), driver, registry);
  registry.add(lasting.library);
  run_threads(4, [&](int thread) {
    for (int round = 0; round < rounds; ++round) {
      EXPECT_EQ(lasting.run_on(context), 1);
      if (thread < 2) {
        registry.add(passing[thread].library);
        EXPECT_EQ(passing[thread].run_on(context), 1);
        context.unload(registry.remove(passing[thread].library.key));
      }
      std::this_thread::yield();
    }
  });
  EXPECT_EQ(lasting.constructed, 1);
  for (const CountingLibrary& library : passing) {
    EXPECT_EQ(library.constructed, rounds);
    EXPECT_EQ(library.destructed, rounds);
  }
  EXPECT_EQ(context.data().mappings().size(), 1);
}

} // namespace
} // namespace offcheck::testing
