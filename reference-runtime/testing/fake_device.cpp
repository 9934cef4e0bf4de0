#include "testing/fake_device.h"

#include "diagnostics/error.h"

#include <cstdlib>
#include <cstring>
#include <utility>

namespace offcheck::testing {
namespace {

constexpr Elf64_Half kFakeMachine = 0xFA4E;

class FakeKernel : public Kernel {
public:
  explicit FakeKernel(const std::function<void(const Launch&)>& body) : body_(body) {}
  void run(const Launch& launch) const override { body_(launch); }

private:
  const std::function<void(const Launch&)>& body_;
};

class FakeImage : public Image {
public:
  FakeImage(const FakeProgram& program, int device)
      : program_(program), globals_(program.globals), device_(device) {
    announce("load");
  }
  ~FakeImage() override { announce("unload"); }

  std::optional<Global> find_global(std::string_view name) const override {
    const auto found = globals_.find(name);
    if (found == globals_.end())
      return std::nullopt;
    return Global{address_of(found->second.data()), found->second.size() * sizeof(Address)};
  }
  std::unique_ptr<Kernel> find_kernel(std::string_view name) const override {
    const auto found = program_.kernels.find(name);
    return found == program_.kernels.end() ? nullptr : std::make_unique<FakeKernel>(found->second);
  }
  void run_constructors() override { announce("construct"); }
  void run_destructors() override { announce("destruct"); }

private:
  void announce(std::string_view event) const {
    if (program_.observer)
      program_.observer(event, *this, device_);
  }

  const FakeProgram& program_;
  decltype(FakeProgram::globals) globals_;
  int device_;
};

} // namespace

Elf64_Ehdr empty_elf(Elf64_Half machine) {
  Elf64_Ehdr header{};
  std::memcpy(header.e_ident, ELFMAG, SELFMAG);
  header.e_ident[EI_CLASS] = ELFCLASS64;
  header.e_ident[EI_DATA] = ELFDATA2LSB;
  header.e_ident[EI_VERSION] = EV_CURRENT;
  header.e_type = ET_DYN;
  header.e_machine = machine;
  header.e_version = EV_CURRENT;
  header.e_ehsize = sizeof header;
  return header;
}

// The image is a bare ELF header, whose entry point is the address of the program.
Library FakeProgram::library(std::vector<Entry> entries) {
  header = empty_elf(kFakeMachine);
  header.e_entry = address_of(this);
  return {.key = address_of(this), .images = {bytes_of(header)}, .entries = std::move(entries)};
}

std::unique_ptr<Image> FakeDevice::load(std::vector<std::byte> bytes) {
  const void* program = pointer_to(ElfFile(bytes).header().e_entry);
  return std::make_unique<FakeImage>(*static_cast<const FakeProgram*>(program), number());
}

Address FakeDevice::allocate(std::size_t size, MemoryKind) {
  if (size > largest_allocation)
    return 0;
  live_.fetch_add(1, std::memory_order_relaxed);
  return address_of(std::memset(std::malloc(size), kPoisonByte, size));
}

void FakeDevice::release(Address address, MemoryKind) {
  live_.fetch_sub(1, std::memory_order_relaxed);
  std::free(pointer_to(address));
}

void FakeDevice::copy_in(Address device, Address host, std::size_t size) {
  if (before_copy)
    before_copy("in", host, size);
  std::memcpy(pointer_to(device), pointer_to(host), size);
}

void FakeDevice::copy_out(Address host, Address device, std::size_t size) {
  if (before_copy)
    before_copy("out", host, size);
  std::memcpy(pointer_to(host), pointer_to(device), size);
}

void FakeDevice::fill(Address device, unsigned char value, std::size_t size) {
  std::memset(pointer_to(device), value, size);
}

RecordingDevice::RecordingDevice(std::span<const std::byte> watched, int number)
    : FakeDevice(number) {
  before_copy = [this, watched](const char* direction, Address host, std::size_t size) {
    const std::size_t offset = host - address_of(watched.data());
    copies_ += format("%s%s %s+%zu", copies_.empty() ? "" : ", ", direction,
                      offset < watched.size() ? std::to_string(offset).c_str() : "?", size);
  };
}

std::string RecordingDevice::take_copies() {
  return std::exchange(copies_, {});
}

bool FakeDriver::accepts(const ElfFile& image) const {
  return image.header().e_machine == kFakeMachine;
}

std::vector<std::unique_ptr<Device>> FakeDriver::find_devices(int first_number) {
  std::vector<std::unique_ptr<Device>> devices;
  devices.push_back(std::make_unique<FakeDevice>(first_number));
  return devices;
}

} // namespace offcheck::testing
