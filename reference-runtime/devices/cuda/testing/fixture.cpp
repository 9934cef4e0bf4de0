#include "devices/cuda/testing/fixture.h"

#include "devices/cuda/api.h"

#include <filesystem>
#include <fstream>

namespace offcheck::testing {

std::vector<std::byte> sample_cubin(const char* architecture) {
  const std::string path = format("%s/%s.cubin", OFFCHECK_CUDA_SAMPLES, architecture);
  std::vector<std::byte> bytes(std::filesystem::file_size(path));
  std::ifstream(path).read(reinterpret_cast<char*>(bytes.data()), std::ssize(bytes));
  return bytes;
}

std::vector<std::byte> sample_cubin_for(int number) {
  std::vector<std::byte> bytes = sample_cubin();
  const bool is_newer_abi = bytes[EI_ABIVERSION] == std::byte{8};
  bytes[offsetof(Elf64_Ehdr, e_flags) + is_newer_abi] = static_cast<std::byte>(number);
  return bytes;
}

Bytes pattern(std::size_t size) {
  Bytes bytes(size);
  for (std::size_t index = 0; index < size; ++index)
    bytes[index] = static_cast<unsigned char>(index % 251 + 1);
  return bytes;
}

CallCounts::CallCounts() {
#define OFFCHECK_NAME_CALL(member, name, suffix) #name,
  for (const char* call : {OFFCHECK_CUDA_CALLS(OFFCHECK_NAME_CALL) stand_in::kHiddenWait})
    before_[call] = offcheck_stand_in_calls(call);
#undef OFFCHECK_NAME_CALL
}

std::map<std::string, long> CallCounts::made() const {
  std::map<std::string, long> counts;
  for (const auto& [call, before] : before_)
    if (const long count = offcheck_stand_in_calls(call.c_str()) - before)
      counts[call] = count;
  return counts;
}

StandInTest::StandInTest() {
  unsetenv("CUDA_VISIBLE_DEVICES");
  shape("PAGEABLE", 0);
  offcheck_stand_in_kernel_body([this](const KernelRun& run) {
    runs.push_back(run);
    return CUDA_SUCCESS;
  });
}

StandInTest::~StandInTest() {
  offcheck_stand_in_fail(nullptr, 0, 0);
  offcheck_stand_in_kernel_body(nullptr);
  for (const std::string& name : variables_)
    unsetenv(name.c_str());
}

void StandInTest::shape(const std::string& name, long value) {
  set_variable("OFFCHECK_STAND_IN_" + name, std::to_string(value));
}

void StandInTest::set_variable(const std::string& name, const std::string& value) {
  setenv(variables_.emplace_back(name).c_str(), value.c_str(), 1);
}

CudaTest::~CudaTest() {
  close();
}

Device& CudaTest::device(std::size_t index) {
  if (devices_.empty())
    devices_ = make_cuda_driver(settings)->find_devices(0);
  return *devices_.at(index);
}

Image& CudaTest::image() {
  if (!image_)
    image_ = device().load(sample_cubin());
  return *image_;
}

Address CudaTest::upload(const Bytes& bytes, std::size_t index) {
  const Address address = device(index).allocate(bytes.size(), MemoryKind::Device);
  device(index).copy_in(address, address_of(bytes.data()), bytes.size());
  return address;
}

Bytes CudaTest::download(Address address, std::size_t size, std::size_t index) {
  Bytes bytes(size);
  device(index).copy_out(address_of(bytes.data()), address, size);
  return bytes;
}

void CudaTest::close() {
  image_.reset();
  devices_.clear();
}

OwnContext::OwnContext(CUdevice device) : device_(device) {
  EXPECT_EQ(cuInit(0), CUDA_SUCCESS);
  EXPECT_EQ(cuDevicePrimaryCtxRetain(&handle, device), CUDA_SUCCESS);
  EXPECT_EQ(cuCtxPushCurrent(handle), CUDA_SUCCESS);
}

OwnContext::~OwnContext() {
  cuCtxPopCurrent(nullptr);
  cuDevicePrimaryCtxRelease(device_);
}

CUcontext current_context() {
  CUcontext context = nullptr;
  EXPECT_EQ(cuCtxGetCurrent(&context), CUDA_SUCCESS);
  return context;
}

} // namespace offcheck::testing
