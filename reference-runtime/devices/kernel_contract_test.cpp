// What device.h promises of images and kernels, with testing/contract_kernels.cpp as the program.
#include "devices/device_fault.h"
#include "launch/grid.h"
#include "testing/contract_job.h"
#include "testing/device_contract.h"
#include "testing/threads.h"

#include <fstream>
#include <numeric>

namespace offcheck::testing {
namespace {

using Numbers = std::vector<long>;

class KernelContract : public DeviceContract {
protected:
  void SetUp() override {
    DeviceContract::SetUp();
    if (devices.empty())
      return;
    const std::string path = OFFCHECK_CONTRACT_SAMPLES "/" + device().description().kind + ".so";
    std::ifstream file(path, std::ios::binary);
    program_.assign(std::istreambuf_iterator<char>(file), {});
    ASSERT_FALSE(program_.empty()) << path << " is missing; CTest builds it";
    // The program is itself an ELF file, and the next one within it is its image.
    const std::size_t start = program_.find(ELFMAG "\2\1\1", 1);
    ASSERT_NE(start, std::string::npos);
    const auto rest = std::as_bytes(std::span(program_).subspan(start));
    bytes.assign(rest.begin(), rest.end());
    image = device().load(bytes);
  }
  void TearDown() override {
    image.reset();
    DeviceContract::TearDown();
  }

  /// The kernel of the one target region in a function.
  std::unique_ptr<Kernel> kernel(const std::string& function) const {
    const std::size_t middle = program_.find("_" + function + "_l");
    const std::size_t begin = program_.rfind("__omp_offloading_", middle);
    const std::size_t end = program_.find_first_not_of("0123456789", middle + function.size() + 3);
    return image->find_kernel(program_.substr(begin, end - begin));
  }

  /// Returns what the kernel leaves of `data`. A `count` above one is for a league.
  Numbers run(const Kernel& code, Numbers data, long count, long value) {
    Device& owner = device();
    const std::size_t size = data.size() * sizeof(long);
    const Address memory = owner.allocate(sizeof(Job) + size, MemoryKind::Device);
    const Job job{static_cast<long*>(pointer_to(memory + sizeof(Job))), count, value};
    owner.copy_in(memory, address_of(&job), sizeof job);
    owner.copy_in(address_of(job.data), address_of(data.data()), size);
    const std::array<Address, 2> words = {0, memory};
    const GridRequest request{.teams = {count > 1 ? 3U : 1U}};
    const GpuKernelTraits* traits = code.gpu_traits();
    code.run({traits ? choose_grid(*traits, request).grid : request, words});
    owner.copy_out(address_of(data.data()), address_of(job.data), size);
    owner.release(memory, MemoryKind::Device);
    return data;
  }

  Numbers values(const Image& from) {
    Numbers numbers(2);
    const Global global = from.find_global("contract_values").value_or(Global{});
    EXPECT_EQ(global.size, 2 * sizeof(long));
    device().copy_out(address_of(numbers.data()), global.address, global.size);
    return numbers;
  }

  std::vector<std::byte> bytes;
  std::unique_ptr<Image> image;

private:
  std::string program_;
};
OFFCHECK_ON_EVERY_DEVICE(KernelContract);

TEST_P(KernelContract, ItsDriverAloneAcceptsItsImage) {
  const ElfFile file(bytes);
  const std::vector<std::unique_ptr<Driver>> drivers = make_drivers({});
  for (std::size_t index = 0; index < drivers.size(); ++index)
    EXPECT_EQ(drivers[index]->accepts(file), index == GetParam()) << index;
  EXPECT_GT(device().rank_image(file), 0);
}

TEST_P(KernelContract, WhatTheImageLacksIsNotFound) {
  EXPECT_FALSE(image->find_global("absent"));
  EXPECT_FALSE(image->find_kernel("absent"));
  EXPECT_FALSE(image->find_kernel("contract_values"));
}

TEST_P(KernelContract, AKernelHasFinishedWhenItReturns) {
  Numbers data(1000), tripled(1000);
  std::iota(data.begin(), data.end(), 1);
  std::ranges::transform(data, tripled.begin(), [](long value) { return value * 3; });
  tripled.back() = data.back();
  EXPECT_EQ(run(*kernel("scale"), data, 999, 3), tripled);
}

TEST_P(KernelContract, AKernelSeesWhatIsCopiedToAGlobal) {
  const long value = 77;
  const Global global = image->find_global("contract_values").value_or(Global{});
  device().copy_in(global.address + sizeof(long), address_of(&value), sizeof value);
  EXPECT_EQ(run(*kernel("read_global"), {0}, 1, 0), Numbers{77});
}

TEST_P(KernelContract, ConstructorsAndDestructorsRunWhenAskedOnTheirOwnImage) {
  const std::unique_ptr<Image> other = device().load(bytes);
  EXPECT_EQ(values(*image), (Numbers{11, 22}));
  image->run_constructors();
  EXPECT_EQ(values(*image), (Numbers{33, 22}));
  image->run_destructors();
  EXPECT_EQ(values(*image), (Numbers{33L * 22, 22}));
  EXPECT_EQ(values(*other), (Numbers{11, 22}));
}

TEST_P(KernelContract, OutputHasArrivedWhenAKernelReturns) {
  ::testing::internal::CaptureStdout();
  run(*kernel("greet"), {0}, 1, 41);
  run(*kernel("greet"), {0}, 1, 42);
  EXPECT_EQ(::testing::internal::GetCapturedStdout(), "value 41\nvalue 42\n");
}

TEST_P(KernelContract, AKernelHasAHeap) {
  EXPECT_EQ(run(*kernel("use_heap"), {0}, 1, 5), Numbers{5});
}

TEST_P(KernelContract, ThreadsMayLaunchOneKernelAtOnce) {
  const std::unique_ptr<Kernel> scale = kernel("scale");
  run_threads(4, [&](int thread) {
    for (long round = 1; round <= 10; ++round)
      EXPECT_EQ(run(*scale, {round, 2}, 2, thread + 2),
                (Numbers{round * (thread + 2), 2L * (thread + 2)}));
  });
}

TEST_P(KernelContract, OnAGpuATrapIsAFault) {
  const std::unique_ptr<Kernel> trap = kernel("trap");
  EXPECT_EQ(trap->gpu_traits() != nullptr, GetParam() != 0);
  EXPECT_EQ(run(*trap, {1}, 1, 0), Numbers{1});
  if (!trap->gpu_traits())
    return;
  // A real GPU is of no more use to a process after this.
  GTEST_FLAG_SET(death_test_style, "threadsafe");
  const auto exit_with_kind = [&] {
    try {
      run(*trap, {1}, 1, 1);
    } catch (const DeviceFault& fault) {
      std::_Exit(fault.kind == DeviceFault::Kind::Trap ? 7 : 1);
    }
  };
  EXPECT_EXIT(exit_with_kind(), ::testing::ExitedWithCode(7), "");
}

} // namespace
} // namespace offcheck::testing
