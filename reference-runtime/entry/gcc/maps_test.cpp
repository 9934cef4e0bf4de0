// What GCC's map kinds mean, seen through what they do to a device.
#include "entry/gcc/maps.h"
#include "launch/private_storage.h"
#include "testing/fake_device.h"
#include "testing/helpers.h"

#include <gtest/gtest.h>

namespace offcheck::testing {
namespace {

using gcc::Directive;
using gomp::Kind;

struct Position {
  Kind kind;
  const void* address;
  std::size_t size;
};

class GccMaps : public ::testing::Test {
protected:
  std::vector<MapItem> decode(Directive directive, const std::vector<Position>& positions) {
    addresses = {}, sizes = {}, kinds = {};
    for (const auto& [kind, address, size] : positions) {
      addresses.push_back(const_cast<void*>(address));
      sizes.push_back(size);
      kinds.push_back(static_cast<std::uint16_t>(kind) | 3 << 8);
    }
    MapItems items;
    gcc::decode_maps(arrays(), directive, data, items);
    return {items.begin(), items.end()};
  }
  gomp::MapArrays arrays() { return {kinds.size(), addresses.data(), sizes.data(), kinds.data()}; }

  std::string entering(const std::vector<Position>& positions,
                       Directive directive = Directive::Target) {
    entered = enter(data, decode(directive, positions));
    return device.take_copies();
  }
  std::string leaving(const std::vector<Position>& positions) {
    leave(data, decode(Directive::ExitData, positions));
    return device.take_copies();
  }
  std::vector<Address> words() const {
    std::vector<Address> found;
    for (const MapItem& item : entered)
      if (item.has(kParameter))
        found.push_back(item.role == Role::Value ? item.base : item.device);
    return found;
  }
  Address copy_of(const void* original) { return data.find(address_of(original)); }

  struct Descriptor {
    int* data;
    long bounds[3];
  };
  struct {
    int a[8];              // 0
    int* pointer;          // 32
    Descriptor descriptor; // 40
  } host{{}, host.a, {host.a, {1, 2, 3}}};
  RecordingDevice device{bytes_of(host)};
  DataEnvironment data{device};
  std::vector<void*> addresses;
  std::vector<std::size_t> sizes;
  std::vector<std::uint16_t> kinds;
  std::vector<MapItem> entered;
};

TEST_F(GccMaps, EachKindOfStorageMovesAsItsNameSays) {
  struct Case {
    Kind kind;
    const char *when_new, *when_present;
  };
  for (const auto& [kind, when_new, when_present] :
       {Case{Kind::Alloc, "|", "|"}, Case{Kind::To, "in 0+8|", "|"},
        Case{Kind::From, "|out 0+8", "|"}, Case{Kind::ToFrom, "in 0+8|out 0+8", "|"},
        Case{Kind::AlwaysTo, "in 0+8|", "in 0+8|"}, Case{Kind::AlwaysFrom, "|out 0+8", "|out 0+8"},
        Case{Kind::AlwaysToFrom, "in 0+8|out 0+8", "in 0+8|out 0+8"},
        Case{Kind::ImplicitAlloc, "|", "|"}, Case{Kind::ImplicitTo, "in 0+8|", "|"},
        Case{Kind::ImplicitFrom, "|out 0+8", "|"},
        Case{Kind::ImplicitToFrom, "in 0+8|out 0+8", "|"}}) {
    const auto round_trip = [&, list = std::vector<Position>{{kind, host.a, 8}}] {
      const std::string in = entering(list);
      return in + "|" + leaving(list);
    };
    EXPECT_EQ(round_trip(), when_new) << static_cast<int>(kind);
    entering({{Kind::Alloc, host.a, 8}});
    EXPECT_EQ(round_trip(), when_present) << static_cast<int>(kind);
    leaving({{Kind::Release, host.a, 8}});
    EXPECT_FALSE(copy_of(host.a));
  }
}

TEST_F(GccMaps, DeleteIgnoresTheCountEvenThroughAnEmptySection) {
  for (const Position& removal :
       {Position{Kind::Delete, host.a, 8}, Position{Kind::DeleteZeroLength, host.a + 1, 0}}) {
    entering({{Kind::Alloc, host.a, 8}});
    entering({{Kind::Alloc, host.a, 8}});
    leaving({removal});
    EXPECT_FALSE(copy_of(host.a));
  }
}

TEST_F(GccMaps, OnlyAnImplicitItemMayBePartlyPresent) {
  entering({{Kind::Alloc, host.a + 2, 8}});
  entering({{Kind::ImplicitToFrom, host.a, 32}});
  EXPECT_EQ(words(), std::vector{copy_of(host.a + 2) - 8});
  EXPECT_NE(error_from([&] { entering({{Kind::ToFrom, host.a, 32}}); }).find("cannot grow"),
            std::string::npos);
}

TEST_F(GccMaps, TheKernelGetsOneWordForEachPosition) {
  entering({{Kind::Alloc, &host.pointer, 8}});
  entering({{Kind::ByValue, pointer_to(77), 0},
            {Kind::ToFrom, host.a + 2, 8},
            {Kind::Pointer, &host.pointer, 8},
            {Kind::To, nullptr, ~std::size_t{0}},
            {Kind::ZeroLength, host.a + 3, 0},
            {Kind::ZeroLength, host.a + 7, 0}});
  EXPECT_EQ(words(), (std::vector<Address>{77, copy_of(host.a + 2), copy_of(&host.pointer), 0,
                                           copy_of(host.a + 3), address_of(host.a + 7)}));
  EXPECT_EQ(load<Address>(copy_of(&host.pointer)), copy_of(host.a + 2) - 8);
}

TEST_F(GccMaps, FirstprivateIsNotMapped) {
  const std::vector items = decode(Directive::Target, {{Kind::Firstprivate, host.a, 32}});
  ASSERT_EQ(items.size(), 1U);
  EXPECT_EQ(items[0].role, Role::Private);
  EXPECT_EQ(items[0].flags, kTo | kParameter);
}

TEST_F(GccMaps, MembersOfAStructKeepTheirDistance) {
  EXPECT_EQ(
      entering({{Kind::Struct, &host, 2}, {Kind::To, host.a + 1, 4}, {Kind::To, host.a + 6, 4}}),
      "in 4+4, in 24+4");
  const Address start = copy_of(host.a + 1) - 4;
  EXPECT_EQ(words(), (std::vector{start, start + 4, start + 24}));
  EXPECT_FALSE(copy_of(host.a));
}

TEST_F(GccMaps, AttachNeedsThePointerToBeMappedAndDetachLeavesIt) {
  for (const Kind attach : {Kind::Attach, Kind::AttachZeroLength}) {
    const std::vector<Position> section = {{Kind::Alloc, host.a + 2, 8},
                                           {attach, &host.pointer, 8}};
    entering(section, Directive::EnterData);
    EXPECT_FALSE(copy_of(&host.pointer));
    leaving({{Kind::Release, host.a + 2, 8}, {Kind::Detach, &host.pointer, 8}});

    entering({{Kind::To, &host.pointer, 8}}, Directive::EnterData);
    entering(section, Directive::EnterData);
    EXPECT_EQ(load<Address>(copy_of(&host.pointer)), copy_of(host.a + 2) - 8);
    leaving({{Kind::Release, host.a + 2, 8}, {Kind::Detach, &host.pointer, 8}});
    EXPECT_EQ(leaving({{Kind::From, &host.pointer, 8}}), "");
    EXPECT_TRUE(data.mappings().empty());
  }
}

TEST_F(GccMaps, ABiasMakesThePointerLeadToItsSection) {
  entering({{Kind::Alloc, host.a + 2, 8}, {Kind::Attach, &host.pointer, 8}}, Directive::EnterData);
  entering({{Kind::ZeroLength, host.a, 0}});
  EXPECT_EQ(words(), std::vector{copy_of(host.a + 2) - 8});
}

TEST_F(GccMaps, EnterDataDoesNotKeepTheCompilersOwnPointers) {
  for (const Kind kind : {Kind::Pointer, Kind::PointerToZeroLength}) {
    entering({{Kind::To, host.a, 8}, {kind, &host.pointer, 0}}, Directive::EnterData);
    leaving({{Kind::Release, host.a, 8}});
    EXPECT_TRUE(data.mappings().empty());
  }
}

TEST_F(GccMaps, ATemporaryPointerIsPrivateToItsLaunch) {
  const std::vector<Position> section = {{Kind::To, host.a + 2, 8},
                                         {Kind::Pointer, &host.pointer, 8}};
  entering(section, Directive::Data);
  entering(section);
  EXPECT_FALSE(copy_of(&host.pointer));
  PrivateStorage privates(device);
  for (MapItem& item : entered)
    if (item.role == Role::Private)
      privates.add(item, entered);
  EXPECT_EQ(load<Address>(words()[1]), copy_of(host.a + 2) - 8);
}

TEST_F(GccMaps, APointerThatAnotherLeadsToIsMapped) {
  int** const argument = &host.pointer;
  entering({{Kind::To, host.a, 4}, {Kind::Pointer, argument, 0}, {Kind::Pointer, &argument, 0}});
  EXPECT_EQ(load<Address>(copy_of(argument)), copy_of(host.a));
  EXPECT_FALSE(copy_of(&argument));
}

TEST_F(GccMaps, ADescriptorThatIsPresentGetsTheBoundsOfNewData) {
  entering({{Kind::To, &host.descriptor, 32}}, Directive::EnterData);
  host.descriptor.bounds[2] = 9;
  entering({{Kind::To, host.a, 8},
            {Kind::Descriptor, &host.descriptor, 32},
            {Kind::Pointer, &host.descriptor.data, 0}});
  const auto copy = load<Descriptor>(copy_of(&host.descriptor));
  EXPECT_EQ(address_of(copy.data), copy_of(host.a));
  EXPECT_EQ(copy.bounds[2], 9);
}

TEST_F(GccMaps, AFortranPointerIsAlwaysRenewedEvenToNull) {
  const auto map_pointer = [&] {
    entering({{Kind::To, host.descriptor.data, 8},
              {Kind::Descriptor, &host.descriptor, 32},
              {Kind::AlwaysPointer, &host.descriptor.data, 0}});
    return load<Descriptor>(copy_of(&host.descriptor));
  };
  entering({{Kind::To, host.a, 32}});
  EXPECT_EQ(address_of(map_pointer().data), copy_of(host.a));
  host.descriptor = {host.a + 4, {4, 5, 6}};
  EXPECT_EQ(address_of(map_pointer().data), copy_of(host.a + 4));
  EXPECT_EQ(map_pointer().bounds[0], 4);
  host.descriptor.data = nullptr;
  EXPECT_EQ(map_pointer().data, nullptr);
}

TEST_F(GccMaps, DeviceAddressesAreHandedBack) {
  entering({{Kind::UseDevicePointer, nullptr, 0},
            {Kind::To, host.a, 8},
            {Kind::UseDevicePointer, host.a + 1, 0},
            {Kind::UseDevicePointerIfPresent, host.a + 5, 0}},
           Directive::Data);
  gcc::return_device_addresses(arrays(), entered);
  EXPECT_EQ(addresses,
            (std::vector<void*>{nullptr, host.a, pointer_to(copy_of(host.a + 1)), host.a + 5}));
}

TEST_F(GccMaps, APlacedItemUsesTheStorageThatIsSetAsideForIt) {
  int home[8] = {};
  host.a[3] = 44;
  std::vector items = decode(Directive::Target, {{Kind::ToFrom, host.a + 3, 4}});
  items[0].flags |= kPlaced;
  items[0].device = address_of(home + 3);
  items = enter(data, items);
  EXPECT_EQ(home[3], 44);
  EXPECT_EQ(device.live_allocations(), 0);
  home[3] = 55;
  leave(data, items);
  EXPECT_EQ(host.a[3], 55);
  EXPECT_FALSE(copy_of(host.a + 3));
}

TEST_F(GccMaps, WhatMakesNoSenseIsAnErrorThatNamesIt) {
  const auto error = [&](const std::vector<Position>& list) {
    return error_from([&] { decode(Directive::Target, list); });
  };
  EXPECT_EQ(error({{Kind::To, host.a, 4}, {Kind{0x86}, host.a, 4}}),
            "list item 2 of this construct has the map kind 0x86, which GCC 12 does not use for "
            "OpenMP; build the program with GCC 12");
  EXPECT_EQ(error({{Kind::Struct, &host, 2}, {Kind::To, host.a, 4}}),
            "list item 1 of this construct is a struct of 2 members, but the list ends after 1");
  EXPECT_EQ(error({{Kind::To, pointer_to(0x1000), std::size_t(-8)}}),
            "cannot map 0 bytes at 0x1000: its length works out as -8 bytes");
}

} // namespace
} // namespace offcheck::testing
