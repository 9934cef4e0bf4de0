#include "devices/virtual/virtual_device.h"

#include "devices/cpu_memory_device.h"
#include "devices/virtual/virtual_image.h"
#include "diagnostics/error.h"

namespace offcheck {
namespace {

constexpr Address kNullPage = 4096;

/// Made at its first use: most of a process's devices have none, and it reserves address space.
template <typename Type>
class Lazy {
public:
  template <typename... Arguments>
  Type& get(Arguments&... arguments) {
    std::call_once(made_, [&] { value_.emplace(arguments...); });
    return *value_;
  }

private:
  std::once_flag made_;
  std::optional<Type> value_;
};

class VirtualDevice final : public CpuMemoryDevice {
public:
  VirtualDevice(int number, int index, const Settings& settings, std::uint32_t warp_size,
                Lazy<GuardedArena>& host_memory)
      : CpuMemoryDevice(number), settings_(settings), warp_size_(warp_size),
        host_memory_(host_memory) {
    const bool is_amd = warp_size == abi::kAmdWarp;
    description_.kind = is_amd ? "virtual-amd" : "virtual-nvidia";
    description_.uid = format("offcheck-%s-%d", description_.kind.c_str(), index);
    description_.summary =
        format("the CPU, as a GPU with %s of %u lanes", is_amd ? "waves" : "warps", warp_size);
  }

  const DeviceDescription& description() const override { return description_; }

  Address allocate(std::size_t size, MemoryKind kind) override {
    const Address address = arena(kind).allocate(size);
    if (address && settings_.poison)
      fill(address, kPoisonByte, size);
    return address;
  }

  void release(Address address, MemoryKind kind) override {
    if (!arena(kind).release(address))
      fail("device %d cannot free %#zx: it has no such allocation", number(), address);
  }

  void narrow(Address handle, Address begin, std::size_t size) override {
    memory().own.shadow().narrow(handle, {begin, size});
  }
  AccessTracker* access_tracker() override { return &tracker_.get(memory()); }

  void use_unified_memory() override {
    memory().is_unified = true;
    memory().reachable.add({kNullPage, SIZE_MAX / 2});
  }
  bool can_access(Address host, std::size_t size) const override {
    const std::optional<Shadow::Extent> extent = memory().host.shadow().extent_at(host);
    return (extent && extent->range.holds(host, size)) || memory().reachable.holds(host, size);
  }
  Address pin(Address host, std::size_t size) override {
    memory().reachable.add({host, size});
    return host;
  }
  void unpin(Address host) override { memory().reachable.remove(host); }

  std::unique_ptr<Image> load(std::vector<std::byte> bytes) override {
    return load_virtual_image(std::move(bytes),
                              {settings_, warp_size_, memory(), tracker_.get(memory())});
  }

  // Its threads never call the host's OpenMP library.
  void trim() override {}

private:
  DeviceMemory& memory() const { return memory_.get(host_memory_.get()); }
  GuardedArena& arena(MemoryKind kind) {
    return kind == MemoryKind::Device ? memory().own : host_memory_.get();
  }

  const Settings& settings_;
  std::uint32_t warp_size_;
  DeviceDescription description_;
  Lazy<GuardedArena>& host_memory_;
  mutable Lazy<DeviceMemory> memory_;
  Lazy<VirtualTracker> tracker_;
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
  Lazy<GuardedArena> host_memory_;
};

} // namespace

std::unique_ptr<Driver> make_virtual_driver(const Settings& settings, std::uint32_t warp_size) {
  return std::make_unique<VirtualDriver>(settings, warp_size);
}

} // namespace offcheck
