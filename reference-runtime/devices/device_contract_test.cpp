// What device.h promises of devices and their memory.
#include "abi/virtual_gpu.h"
#include "diagnostics/error.h"
#include "testing/device_contract.h"
#include "testing/fake_device.h"
#include "testing/threads.h"

#include <set>

namespace offcheck::testing {

OFFCHECK_ON_EVERY_DEVICE(DeviceContract);

namespace {

TEST_P(DeviceContract, DevicesAreNumberedInOrderAndHaveTheirOwnUids) {
  std::set<std::string> uids = {""};
  for (int number = kFirstNumber; const std::unique_ptr<Device>& each : devices) {
    EXPECT_EQ(each->number(), number++);
    EXPECT_EQ(each->description().kind, kDeviceKinds.at(GetParam()));
    EXPECT_TRUE(uids.insert(each->description().uid).second);
  }
}

TEST_P(DeviceContract, NewMemoryIsAlignedAndPoisoned) {
  for (std::size_t size : {1, 24, 100, 4097, 1 << 20}) {
    const Address address = allocate(device(), size);
    ASSERT_NE(address, 0);
    EXPECT_EQ(address % kAllocationAlignment, 0);
    EXPECT_TRUE(download(device(), address, size) == Bytes(size, kPoisonByte)) << size;
  }
}

TEST_P(DeviceContract, MemoryThatIsUsedAgainIsPoisonedAgain) {
  const Address used = device().allocate(64, MemoryKind::Device);
  device().fill(used, 1, 64);
  device().release(used, MemoryKind::Device);
  EXPECT_EQ(download(device(), allocate(device(), 64), 64), Bytes(64, kPoisonByte));
}

TEST_P(DeviceContract, AllocationsDoNotOverlap) {
  std::vector<Address> addresses(200);
  for (std::size_t index = 0; index < addresses.size(); ++index)
    addresses[index] = upload(device(), Bytes(index + 1, index));
  for (std::size_t index = 0; index < addresses.size(); ++index)
    ASSERT_EQ(download(device(), addresses[index], index + 1), Bytes(index + 1, index));
}

TEST_P(DeviceContract, ACopyChangesExactlyItsOwnBytes) {
  for (std::size_t size : {1, 2, 3, 4, 7, 8, 9, 15, 16, 17, 31, 32, 33, 64, 65, 300000}) {
    const Bytes source = pattern(size);
    Bytes expected(size + 6), back(size + 6);
    const Address address = upload(device(), expected);
    std::ranges::copy(source, &expected[3]);
    device().copy_in(address + 3, address_of(source.data()), size);
    ASSERT_TRUE(download(device(), address, size + 6) == expected) << size;
    device().fill(address, 9, 3);
    device().fill(address + 3 + size, 9, 3);
    device().copy_out(address_of(&back[3]), address + 3, size);
    ASSERT_TRUE(back == expected) << size;
  }
}

TEST_P(DeviceContract, ALargeCopyArrivesWhole) {
  // Longer than any staging buffer, and no multiple of one.
  const Bytes source = pattern((9 << 20) + 13);
  EXPECT_TRUE(download(device(), upload(device(), source), source.size()) == source);
}

TEST_P(DeviceContract, CopiesInABatchAreMadeInOrder) {
  const Bytes first = {1, 2, 3, 4}, second = {5, 6};
  Bytes between(4), after(4);
  const Address address = allocate(device(), 4);
  device().copy_all(std::array{Copy{address, address_of(first.data()), 4, Direction::ToDevice},
                               Copy{address, address_of(between.data()), 4, Direction::ToHost},
                               Copy{address + 1, address_of(second.data()), 2, Direction::ToDevice},
                               Copy{address, address_of(after.data()), 4, Direction::ToHost}});
  EXPECT_EQ(between, first);
  EXPECT_EQ(after, (Bytes{1, 5, 6, 4}));
}

TEST_P(DeviceContract, ABatchMayHoldThousandsOfCopies) {
  constexpr std::size_t kCount = 3000, kEach = 8;
  const Bytes source = pattern(kCount * kEach);
  const Address address = allocate(device(), source.size());
  std::vector<Copy> copies;
  for (std::size_t at = 0; at < source.size(); at += kEach)
    copies.push_back({address + at, address_of(&source[at]), kEach, Direction::ToDevice});
  device().copy_all(copies);
  EXPECT_TRUE(download(device(), address, source.size()) == source);
}

TEST_P(DeviceContract, ACopyHasFinishedWhenItReturns) {
  Bytes source = pattern(64);
  const Address address = upload(device(), source);
  source.assign(64, 0);
  std::thread([&] { EXPECT_EQ(download(device(), address, 64), pattern(64)); }).join();
}

TEST_P(DeviceContract, ThreadsMayShareADevice) {
  run_threads(4, [&](int thread) {
    for (std::size_t round = 1; round <= 30; ++round) {
      const Bytes mine(round * 40, thread + 1);
      const Address address = device().allocate(mine.size(), MemoryKind::Device);
      device().copy_in(address, address_of(mine.data()), mine.size());
      EXPECT_TRUE(download(device(), address, mine.size()) == mine);
      device().release(address, MemoryKind::Device);
    }
  });
}

TEST_P(DeviceContract, OnlyAVendorsGpuHasAForeignRuntime) {
  const bool is_vendors = !device().description().architecture.empty();
  EXPECT_EQ(is_vendors, GetParam() >= 3);
  EXPECT_EQ(device().foreign_runtime().has_value(), is_vendors);
  const std::unique_ptr<ForeignQueue> queue = device().make_foreign_queue();
  ASSERT_EQ(queue != nullptr, is_vendors);
  if (queue) {
    EXPECT_NE(queue->handle(), nullptr);
    EXPECT_NE(device().make_foreign_queue()->handle(), queue->handle());
    queue->wait();
  }
}

TEST_P(DeviceContract, FillChangesExactlyItsOwnBytes) {
  const Address address = upload(device(), {1, 2, 3, 4, 5});
  device().fill(address + 1, 0xFE, 3);
  EXPECT_EQ(download(device(), address, 5), (Bytes{1, 0xFE, 0xFE, 0xFE, 5}));
}

TEST_P(DeviceContract, CopiesWithItselfAPeerAndADeviceOfAnotherKind) {
  devices.push_back(std::make_unique<FakeDevice>());
  for (const std::unique_ptr<Device>& peer : devices) {
    const Address there = upload(*peer, {1, 2, 3, 4}), here = upload(device(), {5, 6, 7, 8});
    device().copy_from(here + 1, *peer, there + 2, 2);
    peer->copy_from(there, device(), here + 3, 1);
    EXPECT_EQ(download(device(), here, 4), (Bytes{5, 3, 4, 8}));
    EXPECT_EQ(download(*peer, there, 4), (Bytes{8, 2, 3, 4}));
  }
}

TEST_P(DeviceContract, HostAndSharedMemoryServeBothSides) {
  for (MemoryKind kind : {MemoryKind::Host, MemoryKind::Shared}) {
    const Address address = device().allocate(4, kind), copy = allocate(device(), 4);
    ASSERT_NE(address, 0);
    EXPECT_TRUE(device().can_access(address, 4));
    std::ranges::copy(pattern(4), static_cast<unsigned char*>(pointer_to(address)));
    device().copy_in(copy, address, 4);
    EXPECT_EQ(download(device(), copy, 4), pattern(4));
    device().release(address, kind);
  }
}

TEST_P(DeviceContract, PinningAndTrimmingKeepData) {
  const Bytes source = pattern(5000);
  EXPECT_NE(device().pin(address_of(source.data()), source.size()), 0);
  const Address address = upload(device(), source);
  device().unpin(address_of(source.data()));
  device().trim();
  EXPECT_TRUE(download(device(), address, source.size()) == source);
}

TEST_P(DeviceContract, RefusesWhatIsNotItsImage) {
  const Elf64_Ehdr foreign = empty_elf(EM_VAX);
  EXPECT_FALSE(driver->accepts(ElfFile(bytes_of(foreign))));
  EXPECT_THROW(device().load(std::vector<std::byte>(100)), Error);
}

TEST(Drivers, AnImageForTheCpuGoesToTheOneThatItIsMarkedFor) {
  const std::array marks = {0U, abi::kVirtualImageMark | abi::kNvidiaWarp,
                            abi::kVirtualImageMark | abi::kAmdWarp};
  const std::vector<std::unique_ptr<Driver>> drivers = make_drivers({});
  for (std::size_t owner = 0; owner < marks.size(); ++owner) {
    Elf64_Ehdr header = empty_elf(EM_X86_64);
    header.e_flags = marks[owner];
    for (std::size_t index = 0; index < drivers.size(); ++index)
      EXPECT_EQ(drivers[index]->accepts(ElfFile(bytes_of(header))), index == owner) << owner;
  }
}

} // namespace
} // namespace offcheck::testing
