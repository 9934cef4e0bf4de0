// Finding GPUs, choosing images, and what becomes of each call that fails.
#include "devices/hsa/hsa_driver.h"
#include "devices/hsa/testing/fixtures.h"

#include <map>

namespace offcheck::hsa {
namespace {

using HsaDriver = BackEndTest;

TEST_F(HsaDriver, OpensNothingUntilItIsAskedAndThenDescribesEachGpu) {
  set("OFFCHECK_STAND_IN_ARCH", "gfx90a,gfx942");
  set("ROCR_VISIBLE_DEVICES", "1,0");
  const long starts = calls("hsa_init"), allocations = calls("hsa_amd_memory_pool_allocate");
  driver = make_hsa_driver(settings);
  EXPECT_TRUE(driver->accepts(ElfFile(sample_code_object())));
  EXPECT_EQ(calls("hsa_init"), starts);
  devices = driver->find_devices(0);
  EXPECT_EQ(calls("hsa_amd_memory_pool_allocate"), allocations);
  ASSERT_EQ(devices.size(), 2);
  const DeviceDescription& first = device().description();
  EXPECT_EQ(first.kind + " " + first.architecture + " " + first.uid,
            "hsa gfx942 GPU-000000057a2d1201");
  EXPECT_EQ(first.summary, "Stand-in GPU (gfx942:sramecc+:xnack-), 4 compute units, 16384 MiB");
  EXPECT_FALSE(first.is_hardware);
  EXPECT_EQ(device(1).description().architecture, "gfx90a");
}

TEST_F(HsaDriver, GpusWithoutAUuidStillDiffer) {
  set("OFFCHECK_STAND_IN_UUIDS", "0");
  start();
  EXPECT_EQ(device(0).description().uid + " " + device(1).description().uid,
            "GPU-XX-node-2 GPU-XX-node-3");
}

TEST_F(HsaDriver, SaysWhyThereIsNoDevice) {
  fail_once("hsa_init", HSA_STATUS_ERROR_OUT_OF_RESOURCES);
  EXPECT_EQ(error_from([&] { start(); }), "hsa_init failed with HSA_STATUS_ERROR_OUT_OF_RESOURCES");
  const std::string none = "there is no AMD GPU: the HSA runtime starts, but finds none";
  set("OFFCHECK_STAND_IN_GPUS", "0");
  EXPECT_EQ(error_from([&] { start(); }), none);
  set("ROCR_VISIBLE_DEVICES", "3");
  EXPECT_EQ(error_from([&] { start(); }), none + " with ROCR_VISIBLE_DEVICES=3");
}

TEST_F(HsaDriver, UnifiedMemoryTurnsXnackOnUnlessTheUserHasTurnedItOff) {
  const auto use_unified_memory = [&] {
    stop();
    driver = make_hsa_driver(settings);
    driver->expect_unified_memory();
    devices = driver->find_devices(0);
    return error_from([&] { device().use_unified_memory(); });
  };
  EXPECT_EQ(use_unified_memory(), "(no error)");
  EXPECT_TRUE(device().can_access(address_of(&settings), sizeof settings));
  EXPECT_EQ(std::getenv("HSA_XNACK"), nullptr);
  set("HSA_XNACK", "0");
  EXPECT_EQ(use_unified_memory(),
            "the program requires unified_shared_memory, which needs XNACK on device 0 "
            "(gfx90a:sramecc+:xnack-); HSA_XNACK=1 turns it on");
  EXPECT_FALSE(device().can_access(address_of(&settings), sizeof settings));
}

TEST_F(HsaDriver, RanksImagesByTheGpusOwnInstructionSets) {
  set("OFFCHECK_STAND_IN_ARCH", "gfx942,gfx90a");
  start();
  const auto rank = [&](std::uint32_t flags, std::size_t index = 0) {
    return device(index).rank_image(ElfFile(retargeted_sample(flags)));
  };
  constexpr std::uint32_t kAny = 0x54c, kXnackOff = 0x64c, kXnackOn = 0x74c, kGeneric = 0x100055f;
  EXPECT_GT(rank(kXnackOff), rank(kAny));
  EXPECT_GT(rank(kAny), rank(kGeneric));
  EXPECT_GT(rank(kGeneric), 0);
  EXPECT_EQ(rank(kXnackOn), 0);
  EXPECT_EQ(rank(kAny, 1), 0);
  EXPECT_EQ(rank(kGeneric, 1), 0);
  image = device().load(retargeted_sample(kGeneric));
  run_plain();
}

TEST_F(HsaDriver, SaysWhyAnImageCannotBeLoaded) {
  set("OFFCHECK_STAND_IN_CODE_VERSION", "5");
  start();
  const auto load = [&](const std::vector<std::byte>& bytes) {
    return error_from([&] { device().load(bytes); });
  };
  const std::string cannot = "device 0 cannot load a code object of version ";
  EXPECT_EQ(load(sample_code_object(5)), "(no error)");
  EXPECT_EQ(load(sample_code_object(6)),
            cannot + "6 for gfx90a: hsa_executable_load_agent_code_object failed with "
                     "HSA_STATUS_ERROR_INVALID_CODE_OBJECT: The code object cannot be used");
  EXPECT_EQ(load(retargeted_sample(0x73f)),
            cannot + "6 for gfx90a:xnack+: the GPU is gfx90a:sramecc+:xnack-");
  std::vector<std::byte> old = retargeted_sample(0x3f);
  old[EI_ABIVERSION] = std::byte{1};
  EXPECT_EQ(load(old), cannot + "3 for gfx90a: the oldest version that is supported is 4");
}

class HsaFailures : public BackEndTest {
protected:
  /// Makes every call that the back end can make, and gives the error that ends it.
  std::string use_everything() {
    std::array<char, 64> host{};
    const Address address = address_of(host.data());
    std::string error = error_from([&] {
      settings.poison = true;
      start_with_image();
      image->run_constructors();
      run_plain();
      device().copy_out(address, image->find_global("values").value_or(Global{}).address, 16);
      const Address here = allocate(64), there = allocate(64, MemoryKind::Device, 1);
      device().copy_all(std::array{Copy{here, address, 8, Direction::ToDevice},
                                   Copy{here + 8, address + 8, 8, Direction::ToHost}});
      device().copy_from(here, device(1), there, 64);
      allocate(64, MemoryKind::Shared);
      device().pin(address, host.size());
      device().unpin(address);
      device().make_foreign_queue()->wait();
      device().trim();
    });
    stop();
    return error;
  }
};

TEST_F(HsaFailures, EachCallFailsInTurnWithItsNameAndTextAndNothingIsLeft) {
#define OFFCHECK_NAME(function) #function,
  const std::vector<std::string> names = {OFFCHECK_HSA_FUNCTIONS(OFFCHECK_NAME)};
#undef OFFCHECK_NAME
  std::map<std::string, long> counts;
  for (const std::string& name : names)
    counts[name] = -calls(name.c_str());
  ASSERT_EQ(use_everything(), "(no error)");
  ASSERT_EQ(left_over(), 0);
  for (auto& [name, count] : counts)
    count += calls(name.c_str());

  // Those that return no status, and those with tests of their own.
  for (const char* name :
       {"hsa_queue_add_write_index_relaxed", "hsa_queue_load_read_index_scacquire",
        "hsa_signal_silent_store_relaxed", "hsa_signal_store_screlease",
        "hsa_signal_wait_scacquire", "hsa_init", "hsa_shut_down", "hsa_status_string"})
    counts.erase(name);
  for (const auto& [name, count] : counts) {
    EXPECT_GT(count, 0) << name;
    const bool is_quiet = name.ends_with("_destroy");
    const bool gives_back = is_quiet || name.ends_with("_free") || name.ends_with("_unlock");
    // What cannot be given back stays, and only a call that the program asked for can say so.
    for (long passes = 0; passes < (gives_back ? 1 : count); ++passes) {
      SCOPED_TRACE(format("%s after %ld", name.c_str(), passes));
      fail_once(name.c_str(), HSA_STATUS_ERROR_FATAL, passes);
      EXPECT_PRED2(contains, use_everything(),
                   is_quiet
                       ? "(no error)"
                       : name + " failed with HSA_STATUS_ERROR_FATAL: The runtime cannot go on");
      EXPECT_EQ(left_over() != 0, gives_back);
    }
  }
  fail_once(nullptr, 0);
  EXPECT_EQ(use_everything(), "(no error)");
}

TEST_F(HsaFailures, AStatusThatTheRuntimeCannotExplainKeepsItsNumber) {
  fail_once("hsa_queue_create", 0x1fff);
  EXPECT_PRED2(contains, use_everything(), "hsa_queue_create failed with HSA status 0x1fff");
}

TEST_F(HsaFailures, ACopyThatFailsLaterSaysSo) {
  fail_once(stand_in::kCopyEngine, -1);
  EXPECT_EQ(use_everything(),
            "hsa_amd_memory_async_copy failed to copy 28 bytes: it set its signal to -1");
}

} // namespace
} // namespace offcheck::hsa
