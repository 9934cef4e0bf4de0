#include "devices/hsa/testing/fixtures.h"

#include "devices/hsa/hsa_driver.h"

#include <dlfcn.h>
#include <fstream>

namespace offcheck::hsa {
namespace {

/// Once it is loaded, the back end finds it by its name.
template <typename Function>
Function* hook(const char* name) {
  static void* const library = dlopen(OFFCHECK_STAND_IN, RTLD_NOW);
  if (!library)
    fail("%s cannot be loaded", OFFCHECK_STAND_IN);
  return reinterpret_cast<Function*>(dlsym(library, name));
}
#define OFFCHECK_HOOK(name) hook<decltype(name)>(#name)

std::function<KernelOutcome(const std::string&, const Packet&)> kernel_body;

} // namespace

std::vector<std::byte> sample_code_object(int version) {
  std::ifstream file(format("%s%d.so", OFFCHECK_SAMPLES, version),
                     std::ios::binary | std::ios::ate);
  std::vector<std::byte> bytes(file.tellg());
  file.seekg(0).read(reinterpret_cast<char*>(bytes.data()), std::ssize(bytes));
  return bytes;
}

std::vector<std::byte> retargeted_sample(std::uint32_t flags) {
  std::vector<std::byte> bytes = sample_code_object();
  std::memcpy(&bytes[offsetof(Elf64_Ehdr, e_flags)], &flags, sizeof flags);
  return bytes;
}

StandInTest::StandInTest() {
  GTEST_FLAG_SET(death_test_style, "threadsafe");
  unsetenv("HSA_XNACK");
  unsetenv("ROCR_VISIBLE_DEVICES");
  OFFCHECK_HOOK(offcheck_stand_in_hsa_kernels)([](const char* name, const Packet& packet) {
    return kernel_body ? kernel_body(name, packet) : KernelOutcome{};
  });
}

StandInTest::~StandInTest() {
  fail_once(nullptr, 0);
  kernel_body = nullptr;
  for (const char* variable : variables_)
    unsetenv(variable);
}

void StandInTest::set(const char* variable, const char* value) {
  setenv(variables_.emplace_back(variable), value, 1);
}

void StandInTest::fail_once(const char* call, int code, long passes) {
  OFFCHECK_HOOK(offcheck_stand_in_fail)(call, code, passes);
}

long StandInTest::calls(const char* call) {
  return OFFCHECK_HOOK(offcheck_stand_in_calls)(call);
}

long StandInTest::left_over() {
  return OFFCHECK_HOOK(offcheck_stand_in_hsa_left_over)();
}

void StandInTest::on_kernel(std::function<KernelOutcome(const std::string&, const Packet&)> body) {
  kernel_body = std::move(body);
}

void BackEndTest::TearDown() {
  stop();
  if (may_leave_things)
    EXPECT_GE(left_over(), 0);
  else
    EXPECT_EQ(left_over(), 0);
}

void BackEndTest::start() {
  driver = make_hsa_driver(settings);
  devices = driver->find_devices(0);
  if (devices.empty())
    throw Error(driver->why_no_devices());
}

void BackEndTest::start_with_image() {
  start();
  image = device().load(sample_code_object());
}

void BackEndTest::stop() {
  image.reset();
  for (auto [owner, address, kind] : std::exchange(allocations_, {}))
    owner->release_quietly(address, kind);
  devices.clear();
}

Address BackEndTest::allocate(std::size_t size, MemoryKind kind, std::size_t index) {
  const Address address = device(index).allocate(size, kind);
  if (address)
    allocations_.emplace_back(&device(index), address, kind);
  return address;
}

void BackEndTest::run_plain(Address value) {
  image->find_kernel("plain")->run({{{1, 1, 1}, {1, 1, 1}}, std::array<Address, 2>{0, value}});
}

} // namespace offcheck::hsa
