#include "launch/target_region.h"
#include "testing/fake_device.h"
#include "testing/helpers.h"

#include <gtest/gtest.h>

namespace offcheck::testing {
namespace {

using Words = std::span<const Address>;

class Region : public ::testing::Test {
protected:
  void run(std::vector<MapItem> items, const std::function<void(Words)>& body,
           bool takes_launch_environment = false) {
    int runs = 0;
    program.kernels["region"] = [&](const Launch& launch) {
      ++runs;
      body(launch.words);
    };
    registry.add(program.library({{EntryKind::Kernel, 1, 0, "region"}}));
    context.load_libraries(1);
    run_target_region(context, {*context.find_kernel(1), items, {}, takes_launch_environment});
    EXPECT_EQ(runs, 1);
  }
  RecordingDevice& device() { return static_cast<RecordingDevice&>(context.device()); }

  static MapItem with_role(MapItem item, Role role) {
    item.role = role;
    return item;
  }

  struct {
    long first = 11, second = 22;
    long* capture = &first;
  } host;
  FakeProgram program;
  FakeDriver driver;
  Registry registry;
  DeviceContext context{std::make_unique<RecordingDevice>(bytes_of(host)), driver, registry};
};

TEST_F(Region, PassesOnlyParametersAfterTheLaunchEnvironment) {
  const MapItem value{.base = 42, .flags = kParameter, .role = Role::Value};
  auto body = [&](Words words) {
    EXPECT_EQ(std::vector(words.begin(), words.end()),
              (std::vector<Address>{0, 42, context.data().find(address_of(&host.second))}));
  };
  run({whole(host.first, kTo), value, whole(host.second, kFrom | kParameter)}, body, true);
  EXPECT_EQ(device().take_copies(), "in 0+8, out 8+8");
  EXPECT_EQ(device().live_allocations(), 0);
}

TEST_F(Region, GivesAFirstprivateItemACopyApartFromTheMappedOne) {
  enter(context.data(), {whole(host.first)});
  run({with_role(whole(host.first, kTo | kParameter), Role::Private)}, [&](Words words) {
    EXPECT_NE(words[0], context.data().find(address_of(&host.first)));
    EXPECT_EQ(load<long>(words[0]), 11);
  });
  EXPECT_EQ(device().take_copies(), "in 0+8");
  EXPECT_EQ(device().live_allocations(), 1);
}

TEST_F(Region, PointsTheCapturesOfAPrivateLambdaAtTheDevice) {
  MapItem capture = with_role(whole(host.first, kAttachAlways), Role::Lookup);
  capture.pointer = address_of(&host.capture);
  run({with_role(whole(host.capture, kTo | kParameter), Role::Private), capture, whole(host.first)},
      [&](Words words) {
        EXPECT_EQ(load<Address>(words[0]), context.data().find(address_of(&host.first)));
      });
  EXPECT_EQ(host.capture, &host.first);
}

TEST_F(Region, GivesUpNoReferenceThatItDidNotTake) {
  MapItem empty = whole(host.first);
  empty.size = 0;
  run({empty}, [&](Words) { enter(context.data(), {whole(host.first)}); });
  EXPECT_EQ(context.data().mappings().size(), 1);
}

TEST_F(Region, ChecksPresenceOnEntryAlone) {
  enter(context.data(), {whole(host.first)});
  run({whole(host.first, kPresent | kFrom)},
      [&](Words) { leave(context.data(), {whole(host.first, kDelete)}); });
  EXPECT_EQ(device().take_copies(), "");
}

TEST_F(Region, SaysWhenAPrivateCopyDoesNotFit) {
  device().largest_allocation = 0;
  EXPECT_EQ(error_from([&] { run({with_role(whole(host.first), Role::Private)}, [](Words) {}); }),
            format("device 0 has no memory left for a private copy of 8 bytes at %#zx",
                   address_of(&host.first)));
}

} // namespace
} // namespace offcheck::testing
