#include "devices/virtual/virtual_device.h"

#include "devices/cpu_memory_device.h"
#include "devices/virtual/virtual_image.h"
#include "diagnostics/error.h"

#include <cstdlib>

namespace offcheck {
namespace {

constexpr Address kNullPage = 4096;

class VirtualDevice final : public CpuMemoryDevice {
public:
  VirtualDevice(int number, int index, const Settings& settings, std::uint32_t warp_size,
                ReachableMemory& host_memory)
      : CpuMemoryDevice(number), settings_(settings), warp_size_(warp_size),
        reachable_(&host_memory), host_memory_(host_memory) {
    const bool is_amd = warp_size == abi::kAmdWarp;
    description_.kind = is_amd ? "virtual-amd" : "virtual-nvidia";
    description_.uid = format("offcheck-%s-%d", description_.kind.c_str(), index);
    description_.summary =
        format("the CPU, as a GPU with %s of %u lanes", is_amd ? "waves" : "warps", warp_size);
  }

  const DeviceDescription& description() const override { return description_; }

  Address allocate(std::size_t size, MemoryKind kind) override {
    const Address address =
        kind == MemoryKind::Device ? memory().allocate(size) : address_of(std::malloc(size));
    if (address && kind != MemoryKind::Device)
      host_memory_.add({address, size});
    if (address && settings_.poison)
      fill(address, kPoisonByte, size);
    return address;
  }

  void release(Address address, MemoryKind kind) override {
    if (!(kind == MemoryKind::Device ? memory().release(address) : host_memory_.remove(address)))
      fail("device %d cannot free %#zx: it has no such allocation", number(), address);
    if (kind != MemoryKind::Device)
      std::free(pointer_to(address));
  }

  void use_unified_memory() override { reachable_.add({kNullPage, SIZE_MAX / 2}); }
  bool can_access(Address host, std::size_t size) const override {
    return reachable_.holds(host, size);
  }
  Address pin(Address host, std::size_t size) override {
    reachable_.add({host, size});
    return host;
  }
  void unpin(Address host) override { reachable_.remove(host); }

  std::unique_ptr<Image> load(std::vector<std::byte> bytes) override {
    return load_virtual_image(std::move(bytes), {settings_, warp_size_, memory(), reachable_});
  }

  // Its threads never call the host's OpenMP library.
  void trim() override {}

private:
  Arena& memory() {
    std::call_once(memory_made_, [&] { memory_.emplace(); });
    return *memory_;
  }

  const Settings& settings_;
  std::uint32_t warp_size_;
  DeviceDescription description_;
  std::once_flag memory_made_;
  std::optional<Arena> memory_;
  ReachableMemory reachable_;
  ReachableMemory& host_memory_;
};

class VirtualDriver final : public Driver {
public:
  VirtualDriver(const Settings& settings, std::uint32_t warp_size)
      : settings_(settings), warp_size_(warp_size) {}

  bool accepts(const ElfFile& image) const override {
    return image.header().e_machine == EM_X86_64 &&
           image.header().e_flags == (abi::kVirtualImageMark | warp_size_);
  }

  std::vector<std::unique_ptr<Device>> find_devices(int first_number) override {
    std::vector<std::unique_ptr<Device>> devices;
    devices.reserve(settings_.virtual_devices);
    for (int index = 0; index < settings_.virtual_devices; ++index)
      devices.push_back(std::make_unique<VirtualDevice>(first_number + index, index, settings_,
                                                        warp_size_, host_memory_));
    return devices;
  }

private:
  Settings settings_;
  std::uint32_t warp_size_;
  /// Host and shared allocations, which all of its devices can reach.
  ReachableMemory host_memory_;
};

} // namespace

std::unique_ptr<Driver> make_virtual_driver(const Settings& settings, std::uint32_t warp_size) {
  return std::make_unique<VirtualDriver>(settings, warp_size);
}

} // namespace offcheck
