#include "devices/host/host_device.h"

#include "devices/cpu_memory_device.h"
#include "devices/host/host_image.h"
#include "devices/host/initial_thread.h"
#include "diagnostics/error.h"
#include "diagnostics/faults/guarded_memory.h"

#include <atomic>
#include <cstdlib>
#include <cstring>

namespace offcheck {
namespace {

void* allocate_guarded(std::size_t size) {
  if (const Address address = GuardedMemory::get().allocate(size))
    return pointer_to(address);
  static constinit std::atomic_flag has_warned;
  void* memory = std::malloc(size);
  if (memory && !has_warned.test_and_set())
    report("warning", "",
           format("the host device has no room for more guard pages, which at most %zu allocations "
                  "have at a time; mistakes with the others may go unnoticed",
                  GuardedMemory::kMostPieces));
  return memory;
}

class HostDevice final : public CpuMemoryDevice {
public:
  HostDevice(int number, int index, const Settings& settings)
      : CpuMemoryDevice(number), poison_(settings.poison), is_guarded_(settings.track_allocations),
        description_{"host", format("offcheck-host-%d", index),
                     "the CPU, with its own copy of data"} {}

  const DeviceDescription& description() const override { return description_; }

  Address allocate(std::size_t size, MemoryKind) override {
    static_assert(alignof(std::max_align_t) >= kAllocationAlignment);
    void* memory = is_guarded_ ? allocate_guarded(size) : std::malloc(size);
    if (memory && poison_)
      std::memset(memory, kPoisonByte, size);
    return address_of(memory);
  }
  void release(Address address, MemoryKind) override {
    if (!is_guarded_ || !GuardedMemory::get().release(address))
      std::free(pointer_to(address));
  }
  void narrow(Address, Address begin, std::size_t size) override {
    if (is_guarded_)
      GuardedMemory::get().narrow(begin, size);
  }

  bool can_access(Address, std::size_t) const override { return true; }
  // Copies are made by the CPU, so locking the pages would gain nothing.
  Address pin(Address host, std::size_t) override { return host; }
  void unpin(Address) override {}

  std::unique_ptr<Image> load(std::vector<std::byte> bytes) override {
    return load_host_image(std::move(bytes), number());
  }

  void trim() override { stop_idle_initial_threads(); }

private:
  bool poison_;
  bool is_guarded_;
  DeviceDescription description_;
};

class HostDriver final : public Driver {
public:
  explicit HostDriver(const Settings& settings) : settings_(settings) {}

  // The triple's vendor field is not in the image, so every spelling of it is the same device.
  // Flags mark an image for a virtual GPU.
  bool accepts(const ElfFile& image) const override {
    return image.header().e_machine == EM_X86_64 && image.header().e_flags == 0;
  }

  std::vector<std::unique_ptr<Device>> find_devices(int first_number) override {
    std::vector<std::unique_ptr<Device>> devices;
    devices.reserve(settings_.host_devices);
    for (int index = 0; index < settings_.host_devices; ++index)
      devices.push_back(std::make_unique<HostDevice>(first_number + index, index, settings_));
    return devices;
  }

private:
  Settings settings_;
};

} // namespace

std::unique_ptr<Driver> make_host_driver(const Settings& settings) {
  return std::make_unique<HostDriver>(settings);
}

} // namespace offcheck
