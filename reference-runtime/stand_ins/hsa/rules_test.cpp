// The stand-in is evidence only if it catches what it claims to. Each test starts from calls that
// pass, and breaks one rule at a time.
#include "devices/hsa/testing/fixtures.h"
#include "devices/hsa/topology.h"

namespace offcheck::hsa {
namespace {

/// Each death starts the runtime for itself, so a plain fork serves.
class HsaRules : public StandInTest {
protected:
  HsaRules() { GTEST_FLAG_SET(death_test_style, "fast"); }
  void TearDown() override {
    if (gpu.handle != 0)
      api().hsa_shut_down.check();
  }

  void start() {
    api().hsa_init.check();
    machine = read_topology();
    gpu = machine.gpu_agents[0];
    api().hsa_signal_create.check(1, 0, nullptr, &signal);
    memory = allocate(machine.gpus[0].memory, false);
    host = allocate(machine.host_memory, true);
    api().hsa_code_object_reader_create_from_memory.check(bytes.data(), bytes.size(), &reader);
    api().hsa_executable_create_alt.check(HSA_PROFILE_BASE, HSA_DEFAULT_FLOAT_ROUNDING_MODE_NEAR,
                                          "", &executable);
    api().hsa_executable_load_agent_code_object.check(executable, gpu, reader, "", nullptr);
  }

  char* allocate(hsa_amd_memory_pool_t pool, bool allow) const {
    void* address = nullptr;
    api().hsa_amd_memory_pool_allocate.check(pool, 4096, 0, &address);
    if (allow)
      api().hsa_amd_agents_allow_access.check(1, &gpu, nullptr, address);
    return static_cast<char*>(address);
  }
  hsa_status_t copy(void* to, const void* from, std::size_t size = 8) const {
    return api().hsa_amd_memory_async_copy(to, gpu, from, gpu, size, 0, nullptr, signal);
  }
  hsa_signal_value_t look() const {
    return api().hsa_signal_wait_scacquire(signal, HSA_SIGNAL_CONDITION_LT, 1, 100'000,
                                           HSA_WAIT_STATE_BLOCKED);
  }
  void wait() const {
    while (look() > 0 && queue_status == HSA_STATUS_SUCCESS) {
    }
  }

  /// Makes a queue, and a valid packet for one thread of `shares`.
  void prepare() {
    start();
    api().hsa_executable_freeze.check(executable, "");
    const auto note = [](hsa_status_t status, hsa_queue_t*, void* test) {
      static_cast<HsaRules*>(test)->queue_status = status;
    };
    api().hsa_queue_create.check(gpu, 64, HSA_QUEUE_TYPE_MULTI, note, this, 0, 0, &queue);
    packet = {};
    packet.header = HSA_PACKET_TYPE_KERNEL_DISPATCH |
                    HSA_FENCE_SCOPE_SYSTEM << HSA_PACKET_HEADER_SCACQUIRE_FENCE_SCOPE |
                    HSA_FENCE_SCOPE_SYSTEM << HSA_PACKET_HEADER_SCRELEASE_FENCE_SCOPE;
    packet.setup = packet.workgroup_size_x = packet.workgroup_size_y = packet.workgroup_size_z = 1;
    packet.grid_size_x = packet.grid_size_y = packet.grid_size_z = 1;
    packet.private_segment_size = packet.group_segment_size = 1024;
    packet.kernel_object = kernel_object("shares.kd");
    packet.kernarg_address = arguments = allocate(machine.kernarg_memory, true);
    packet.completion_signal = signal;
    // The implicit block follows one parameter: counts of blocks, their sizes, and dimensions.
    std::memset(arguments, 0, 4096);
    for (int offset : {0, 4, 8, 12, 14, 16, 64})
      arguments[8 + offset] = 1;
  }
  std::uint64_t kernel_object(const char* name) const {
    hsa_executable_symbol_t symbol{};
    std::uint64_t object = 1;
    api().hsa_executable_get_symbol_by_name.check(executable, name, &gpu, &symbol);
    api().hsa_executable_symbol_get_info.check(symbol, HSA_EXECUTABLE_SYMBOL_INFO_KERNEL_OBJECT,
                                               &object);
    return object;
  }
  Packet& first_slot() const { return *static_cast<Packet*>(queue->base_address); }
  void reserve(std::uint64_t count = 1) const {
    api().hsa_queue_add_write_index_relaxed(queue, count);
  }
  void ring(int index = 0) const {
    api().hsa_signal_store_screlease(queue->doorbell_signal, index);
  }
  /// Gives what the queue's callback was told.
  hsa_status_t submit() {
    first_slot() = packet;
    reserve();
    ring();
    wait();
    return queue_status;
  }

  std::vector<std::byte> bytes = sample_code_object();
  Topology machine;
  hsa_agent_t gpu{};
  hsa_signal_t signal{};
  char *memory = nullptr, *host = nullptr, *arguments = nullptr;
  hsa_code_object_reader_t reader{};
  hsa_executable_t executable{};
  hsa_queue_t* queue = nullptr;
  std::atomic<hsa_status_t> queue_status = HSA_STATUS_SUCCESS;
  Packet packet{};
};

TEST_F(HsaRules, StartsAreCountedAndWhatIsLeftIsToo) {
  EXPECT_EQ(api().hsa_signal_create(1, 0, nullptr, &signal), HSA_STATUS_ERROR_NOT_INITIALIZED);
  EXPECT_DEATH(look(), "the runtime is not initialised");
  api().hsa_init.check();
  start();
  EXPECT_DEATH(look(), "started by another process");
  api().hsa_shut_down.check();
  EXPECT_EQ(left_over(), -1);
  api().hsa_shut_down.check();
  EXPECT_EQ(left_over(), 5);
  api().hsa_init.check();
  EXPECT_EQ(api().hsa_signal_destroy(signal), HSA_STATUS_ERROR_INVALID_SIGNAL);
  EXPECT_EQ(api().hsa_executable_freeze(executable, ""), HSA_STATUS_ERROR_INVALID_EXECUTABLE);
  EXPECT_EQ(api().hsa_queue_create(gpu, 64, 0, nullptr, nullptr, 0, 0, &queue),
            HSA_STATUS_ERROR_INVALID_AGENT);
}

TEST_F(HsaRules, ACopyTakesEffectOnlyWhenItIsWaitedFor) {
  start();
  api().hsa_amd_memory_fill.check(memory, 0x07070707, 2);
  ASSERT_EQ(copy(host, memory), HSA_STATUS_SUCCESS);
  EXPECT_EQ(host[7], 0);
  wait();
  EXPECT_EQ(host[7], 7);
  EXPECT_EQ(api().hsa_amd_memory_fill(memory + 1, 0, 1), HSA_STATUS_ERROR_INVALID_ARGUMENT);
  EXPECT_EQ(api().hsa_amd_memory_fill(memory, 0, 1025), HSA_STATUS_ERROR_INVALID_ALLOCATION);
}

TEST_F(HsaRules, MemoryAndCopies) {
  EXPECT_DEATH((start(), copy(memory, bytes.data())), "cannot reach 8 bytes at .* to read");
  EXPECT_DEATH((start(), copy(allocate(machine.host_memory, false), memory)), "cannot reach");
  EXPECT_DEATH((start(), copy(allocate(machine.gpus[1].memory, false), memory)), "cannot reach");
  EXPECT_DEATH((start(), copy(memory + 1, host, 4096)), "cannot reach");
  EXPECT_DEATH((start(),
                api().hsa_amd_agents_allow_access(1, &machine.gpu_agents[1], nullptr, host),
                copy(memory, host)),
               "cannot reach");
  EXPECT_DEATH((start(), copy(memory, host), api().hsa_amd_memory_pool_free(host), wait()),
               "cannot reach .* any more");
  EXPECT_DEATH((start(), copy(memory, memory + 4)), "overlap");
  EXPECT_DEATH((start(), copy(memory, host), copy(host + 8, memory + 4)), "races");
  EXPECT_DEATH((start(), copy(memory, host), wait(), copy(memory, host)), "before it has begun");
  EXPECT_DEATH((start(), copy(memory, host), api().hsa_signal_store_screlease(signal, 1)),
               "has not ended");
  EXPECT_DEATH((start(), copy(memory, host), api().hsa_signal_destroy(signal)), "has not ended");
  EXPECT_DEATH((start(), api().hsa_amd_memory_pool_free(memory + 8)), "no allocation starts");
  EXPECT_DEATH((start(), api().hsa_amd_memory_unlock(bytes.data())), "no lock starts");
}

TEST_F(HsaRules, Executables) {
  EXPECT_DEATH((start(), api().hsa_code_object_reader_destroy(reader)), "was loaded from it");
  set("OFFCHECK_STAND_IN_ARCH", "gfx908");
  EXPECT_PRED2(contains, error_from([&] { start(); }), "HSA_STATUS_ERROR_INCOMPATIBLE_ARGUMENTS");
  api().hsa_shut_down.check();
  set("OFFCHECK_STAND_IN_ARCH", "gfx90a");
  start();
  EXPECT_EQ(kernel_object("plain.kd"), 0);
  api().hsa_executable_freeze.check(executable, "");
  EXPECT_NE(kernel_object("plain.kd"), 0);
  EXPECT_PRED2(contains, error_from([&] { kernel_object("plain"); }), "INVALID_SYMBOL_NAME");
  EXPECT_EQ(api().hsa_executable_load_agent_code_object(executable, gpu, reader, "", nullptr),
            HSA_STATUS_ERROR_FROZEN_EXECUTABLE);
}

TEST_F(HsaRules, TheOrderOfASubmission) {
  EXPECT_DEATH((prepare(), first_slot() = packet, ring()), "the write index has not passed");
  EXPECT_DEATH((prepare(), reserve(), ring()), "no valid header");
  EXPECT_DEATH((prepare(), reserve(65), ring(64)), "the queue is full");
  EXPECT_DEATH((prepare(), reserve(), first_slot().header = packet.header,
                api().hsa_queue_load_read_index_scacquire(queue), first_slot() = packet, ring()),
               "changed after its header");
}

TEST_F(HsaRules, WhatAGpuWouldNotNoticeInAPacket) {
  EXPECT_DEATH((prepare(), packet.header = HSA_PACKET_TYPE_KERNEL_DISPATCH, submit()), "fences");
  EXPECT_DEATH((prepare(), packet.reserved2 = 1, submit()), "reserved field");
  EXPECT_DEATH((prepare(), packet.grid_size_x = packet.workgroup_size_x = 257, submit()),
               "more threads than it is compiled for");
  EXPECT_DEATH((prepare(), packet.group_segment_size = 1023, submit()), "group segment");
  EXPECT_DEATH((prepare(), packet.private_segment_size = 8, submit()), "fixed stack");
  EXPECT_DEATH((prepare(), packet.kernel_object = kernel_object("amdgcn.device.init.kd"),
                packet.private_segment_size = 0, submit()),
               "dynamic stack");
  EXPECT_DEATH((prepare(), packet.kernarg_address = host, submit()), "not in kernarg memory");
  EXPECT_DEATH(
      (prepare(), packet.kernarg_address = allocate(machine.kernarg_memory, false), submit()),
      "not been allowed");
  EXPECT_DEATH((prepare(), packet.kernarg_address = arguments + 8, submit()), "not aligned");
  EXPECT_DEATH((prepare(), packet.grid_size_x = 2, submit()),
               "hidden_block_count_x is 0x1, not 0x2");
  EXPECT_DEATH((prepare(), ++packet.group_segment_size, submit()), "hidden_dynamic_lds_size");
}

TEST_F(HsaRules, WhatMustLastWhileAKernelRuns) {
  const auto during_kernel = [&](const std::function<void()>& act, KernelOutcome outcome = {}) {
    prepare();
    on_kernel([&](const std::string&, const Packet&) { return act(), outcome; });
    submit();
  };
  EXPECT_DEATH(during_kernel([&] { ++arguments[0]; }), "changed while it ran");
  EXPECT_DEATH(during_kernel([&] { api().hsa_executable_destroy(executable); }), "is running");
  EXPECT_DEATH(during_kernel([] {}, {0, HSA_AMD_MEMORY_FAULT_NX, 0x5000}), "no handler took");
}

TEST_F(HsaRules, WhatAGpuWouldNoticeStopsTheQueue) {
  const auto status_after = [&](void (*change)(Packet&)) {
    if (gpu.handle != 0)
      api().hsa_shut_down.check();
    queue_status = HSA_STATUS_SUCCESS;
    prepare();
    change(packet);
    return submit();
  };
  EXPECT_EQ(status_after([](Packet&) {}), HSA_STATUS_SUCCESS);
  EXPECT_EQ(status_after([](Packet& to) { to.header = 9; }),
            HSA_STATUS_ERROR_INVALID_PACKET_FORMAT);
  EXPECT_EQ(status_after([](Packet& to) { to.grid_size_y = 2; }),
            HSA_STATUS_ERROR_INCOMPATIBLE_ARGUMENTS);
  EXPECT_EQ(status_after([](Packet& to) { to.grid_size_x = to.workgroup_size_x = 1025; }),
            HSA_STATUS_ERROR_INVALID_ARGUMENT);
  EXPECT_EQ(status_after([](Packet& to) { to.group_segment_size = 65537; }),
            HSA_STATUS_ERROR_INVALID_ALLOCATION);
  EXPECT_EQ(status_after([](Packet& to) { to.private_segment_size = 131057; }),
            HSA_STATUS_ERROR_OUT_OF_RESOURCES);
  EXPECT_EQ(status_after([](Packet& to) { to.kernel_object = 1; }),
            HSA_STATUS_ERROR_INVALID_CODE_OBJECT);
}

} // namespace
} // namespace offcheck::hsa
