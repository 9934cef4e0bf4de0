// Packets, arguments, queues and faults. The stand-in itself checks the implicit block.
#include "devices/device_fault.h"
#include "devices/hsa/queue.h"
#include "devices/hsa/testing/fixtures.h"
#include "testing/threads.h"

#include <latch>

namespace offcheck::hsa {
namespace {

class HsaLaunch : public BackEndTest {
protected:
  /// Gives the packet, and leaves the start of its arguments in `arguments`.
  Packet launch(const char* name, const GridRequest& grid, const std::vector<Address>& words,
                bool packed = false) {
    Packet seen{};
    on_kernel([&](const std::string&, const Packet& packet) {
      seen = packet;
      arguments.assign(static_cast<Address*>(packet.kernarg_address),
                       static_cast<Address*>(packet.kernarg_address) + words.size());
      return KernelOutcome{};
    });
    image->find_kernel(name)->run({grid, words, packed});
    return seen;
  }

  DeviceFault fault_from(KernelOutcome outcome) {
    on_kernel([=](const std::string&, const Packet&) { return outcome; });
    try {
      run_plain();
    } catch (const DeviceFault& fault) {
      on_kernel(nullptr);
      return fault;
    }
    throw Error("there was no fault");
  }

  static constexpr GridRequest kOneThread{{1, 1, 1}, {1, 1, 1}};
  std::vector<Address> arguments;
};

TEST_F(HsaLaunch, APacketCountsThreadsInEachDimensionForBothVersions) {
  start();
  for (int version : {5, 6}) {
    image = device().load(sample_code_object(version));
    const std::vector<Address> words = {1, 2, 3, 4, 5, 6};
    const Packet packet = launch("mixed", {{2, 3, 4}, {5, 6, 7}}, words, true);
    EXPECT_EQ(arguments, words);
    EXPECT_EQ((std::array<unsigned, 7>{packet.setup, packet.workgroup_size_x,
                                       packet.workgroup_size_y, packet.workgroup_size_z,
                                       packet.grid_size_x, packet.grid_size_y, packet.grid_size_z}),
              (std::array<unsigned, 7>{3, 5, 6, 7, 10, 18, 28}));
    EXPECT_EQ(launch("mixed", {{2, 1, 1}, {5, 2, 1}}, words, true).setup, 2);
    EXPECT_EQ(launch("mixed", kOneThread, words, true).setup, 1);
  }
}

TEST_F(HsaLaunch, EachWordGoesToItsParameterAndNoFurther) {
  start_with_image();
  launch("mixed", kOneThread, {0x1111, 0xAAAAAAAA'BBBBBBBB, 0x3333});
  EXPECT_EQ(arguments, (std::vector<Address>{0x1111, 0xBBBBBBBB, 0x3333}));
  for (bool packed : {false, true})
    EXPECT_EQ(error_from([&] { launch("mixed", kOneThread, {1, 2}, packed); }),
              "kernel mixed has 3 parameters, and the host passes it other arguments");
}

TEST_F(HsaLaunch, TraitsComeFromTheMetadataAndTheKernelsEnvironment) {
  start_with_image();
  const GpuKernelTraits plain = *image->find_kernel("plain")->gpu_traits();
  EXPECT_EQ(plain.mode, abi::ExecutionMode::Spmd);
  EXPECT_EQ(plain.max_threads, 128);
  EXPECT_EQ(plain.reduction_size, 8);
  const GpuKernelTraits bare = *image->find_kernel("shares")->gpu_traits();
  EXPECT_EQ(bare.mode, abi::ExecutionMode::Bare);
  EXPECT_EQ(bare.warp_size, 64);
  EXPECT_EQ(bare.max_threads, 256);
  EXPECT_EQ(bare.defaults.blocks, 16);
  EXPECT_EQ(bare.defaults.team_limit, UINT32_MAX / 256);
  EXPECT_FALSE(image->find_global("plain.kd"));
}

TEST_F(HsaLaunch, ALaunchBeyondTheLimitsIsRefusedAndOneAtThemIsNot) {
  start_with_image();
  const auto error = [&](const GridRequest& grid) {
    return error_from([&] { launch("shares", grid, {0}); });
  };
  EXPECT_EQ(launch("shares", {{0xffffff, 1, 1}, {256, 1, 1}, 0, 64512}, {0}).group_segment_size,
            65536);
  EXPECT_EQ(error({{1, 1, 1}, {1, 1, 1}, 0, 64513}),
            "kernel shares cannot have 64513 bytes of dynamic shared memory; the most is 64512");
  EXPECT_EQ(error({{1, 1, 1}, {129, 2, 1}}),
            "kernel shares cannot have blocks of (129, 2, 1) threads; it takes from 1 to 256");
  EXPECT_EQ(error({{0x1000000, 1, 1}, {256, 1, 1}}),
            "kernel shares cannot have (16777216, 1, 1) blocks of (256, 1, 1) threads; a grid "
            "takes from 1 to 4294967295 threads");
}

TEST_F(HsaLaunch, OnlyAKernelOfUnknownDepthGetsMoreStack) {
  settings.stack_size = 20000;
  start_with_image();
  EXPECT_EQ(launch("plain", kOneThread, {0, 0}).private_segment_size, 0);
  EXPECT_NEAR(launch("shares", kOneThread, {0}).private_segment_size, 450, 50);
  EXPECT_EQ(launch("mixed", kOneThread, {0, 0, 0}).private_segment_size, 20000);
  EXPECT_EQ(launch("huge_stack", kOneThread, {0}).private_segment_size, 131056);
  stop();
  settings.stack_size = 131057;
  EXPECT_PRED2(contains, error_from([&] { start_with_image(); }),
               "LIBOMPTARGET_STACK_SIZE is 131057; the most on this GPU is 131056");
}

TEST_F(HsaLaunch, ConstructorsAndDestructorsAreTheKernelsThatLlvmMakes) {
  std::string ran;
  on_kernel([&](const std::string& name, const Packet& packet) {
    ran += format("%s %u;", name.c_str(), packet.grid_size_x);
    return KernelOutcome{};
  });
  start_with_image();
  EXPECT_EQ(ran, "");
  image->run_constructors();
  image->run_destructors();
  EXPECT_EQ(ran, "amdgcn.device.init 1;amdgcn.device.fini 1;");
}

TEST_F(HsaLaunch, KernelsOfSeveralThreadsRunAtOnceAndOneThreadKeepsToOneQueue) {
  start_with_image();
  const long before = calls("hsa_queue_create");
  run_plain();
  run_plain();
  EXPECT_EQ(calls("hsa_queue_create") - before, 1);
  // None of them ends until all have started.
  std::latch all(QueuePool::kMostQueues);
  on_kernel([&](const std::string&, const Packet&) {
    all.arrive_and_wait();
    return KernelOutcome{};
  });
  testing::run_threads(QueuePool::kMostQueues, [&](int) { run_plain(); });
  EXPECT_EQ(calls("hsa_queue_create") - before, QueuePool::kMostQueues);
}

TEST_F(HsaLaunch, ThreadsShareAFullQueueWhenThereIsNoOther) {
  set("OFFCHECK_STAND_IN_QUEUES", "2");
  set("OFFCHECK_STAND_IN_QUEUE_SIZE", "2");
  start_with_image();
  const std::unique_ptr<ForeignQueue> taken = device().make_foreign_queue();
  constexpr int kThreads = 6, kRounds = 20;
  // The first kernel holds the queue up until a fourth packet has found it full.
  const long fourth = calls("hsa_queue_add_write_index_relaxed") + 4;
  Address sum = 0;
  on_kernel([&](const std::string&, const Packet& packet) {
    while (calls("hsa_queue_add_write_index_relaxed") < fourth)
      std::this_thread::yield();
    sum += static_cast<const Address*>(packet.kernarg_address)[1];
    return KernelOutcome{};
  });
  testing::run_threads(kThreads, [&](int thread) {
    for (int round = 0; round < kRounds; ++round)
      run_plain(Address{1} << (8 * thread));
  });
  EXPECT_EQ(sum, 0x0101'0101'0101 * kRounds);
}

TEST_F(HsaLaunch, AQueueErrorIsAFaultAfterWhichTheDeviceGoesOn) {
  start_with_image();
  const DeviceFault trap = fault_from({HSA_STATUS_ERROR_EXCEPTION});
  EXPECT_EQ(trap.kind, DeviceFault::Kind::Trap);
  EXPECT_STREQ(trap.what(), "it trapped, and its queue stopped with HSA_STATUS_ERROR_EXCEPTION: A "
                            "wave raised an exception");
  const DeviceFault wild = fault_from({HSA_STATUS_ERROR_MEMORY_APERTURE_VIOLATION});
  EXPECT_EQ(wild.kind, DeviceFault::Kind::Memory);
  EXPECT_FALSE(wild.address);
  EXPECT_EQ(fault_from({HSA_STATUS_ERROR_ILLEGAL_INSTRUCTION}).kind, DeviceFault::Kind::Other);
  run_plain();
}

TEST_F(HsaLaunch, AMemoryFaultGivesItsPageAndEndsAllWorkOnEveryGpu) {
  may_leave_things = true;
  start_with_image();
  const Address other = allocate(8, MemoryKind::Device, 1);
  const DeviceFault fault = fault_from({0, HSA_AMD_MEMORY_FAULT_READ_ONLY, 0x7f0000012345});
  EXPECT_EQ(fault.kind, DeviceFault::Kind::Memory);
  EXPECT_EQ(fault.address, 0x7f0000012000);
  EXPECT_EQ(fault.size, 4096);
  const std::string text = "the GPU had a memory fault: the page at 0x7f0000012000 is read-only";
  EXPECT_EQ(fault.what(), text);
  const std::string later = "the HSA runtime can do no more in this process, as " + text;
  EXPECT_EQ(error_from([&] { run_plain(); }), later);
  EXPECT_EQ(error_from([&] { device(1).copy_in(other, address_of(&other), 8); }), later);
}

TEST_F(HsaLaunch, AFaultClaimsNoAddressThatTheGpuDoesNotKnow) {
  may_leave_things = true;
  start_with_image();
  EXPECT_FALSE(fault_from({0, HSA_AMD_MEMORY_FAULT_IMPRECISE, 0x5000}).address);
  stop();
  start_with_image();
  const DeviceFault fault = fault_from({0, HSA_AMD_MEMORY_FAULT_DRAMECC, 0x5000});
  EXPECT_EQ(fault.kind, DeviceFault::Kind::Other);
  EXPECT_STREQ(fault.what(), "the GPU's memory had an error that ECC could not correct");
}

TEST_F(HsaLaunch, NoThreadIsLeftWaitingOnAQueueThatHasStopped) {
  may_leave_things = true;
  set("OFFCHECK_STAND_IN_QUEUES", "1");
  set("OFFCHECK_STAND_IN_QUEUE_SIZE", "2");
  for (const KernelOutcome outcome : {KernelOutcome{HSA_STATUS_ERROR_EXCEPTION},
                                      KernelOutcome{0, HSA_AMD_MEMORY_FAULT_NX, 0x5000}}) {
    stop();
    start_with_image();
    // One packet is running, two are in the queue, and one waits for room.
    const long fourth = calls("hsa_queue_add_write_index_relaxed") + 4;
    on_kernel([&](const std::string&, const Packet&) {
      while (calls("hsa_queue_add_write_index_relaxed") < fourth)
        std::this_thread::yield();
      return outcome;
    });
    testing::run_threads(4, [&](int) { EXPECT_THROW(run_plain(), DeviceFault); });
  }
}

} // namespace
} // namespace offcheck::hsa
