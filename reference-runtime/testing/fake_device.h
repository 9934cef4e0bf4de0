// Devices, images and a driver for tests. Device memory is ordinary memory that a test can read.
#pragma once

#include "devices/driver.h"
#include "images/library.h"

#include <atomic>
#include <functional>
#include <map>

namespace offcheck::testing {

/// What a fake image holds. It must outlive every library that is made from it.
struct FakeProgram {
  /// Each load gets its own copy of these.
  std::map<std::string, std::vector<Address>, std::less<>> globals{};
  std::map<std::string, std::function<void(const Launch&)>, std::less<>> kernels{};
  /// Hears "load", "construct", "destruct" and "unload", with the image and its device's number.
  std::function<void(std::string_view event, const Image&, int device)> observer{};

  /// A library whose one image, on a fake device, is this program.
  Library library(std::vector<Entry> entries);

  Elf64_Ehdr header{};
};

/// A valid ELF file that holds nothing.
Elf64_Ehdr empty_elf(Elf64_Half machine);

template <typename Object>
std::span<const std::byte> bytes_of(const Object& object) {
  return {reinterpret_cast<const std::byte*>(&object), sizeof object};
}

/// Poisons new memory. It takes no lock, and so hides no race of its callers from a sanitizer.
class FakeDevice : public Device {
public:
  explicit FakeDevice(int number = 0) : Device(number) {}

  const DeviceDescription& description() const override { return description_; }
  Address allocate(std::size_t size, MemoryKind kind) override;
  void release(Address address, MemoryKind kind) override;
  void copy_in(Address device, Address host, std::size_t size) override;
  void copy_out(Address host, Address device, std::size_t size) override;
  void fill(Address device, unsigned char value, std::size_t size) override;
  bool can_access(Address, std::size_t) const override { return true; }
  Address pin(Address host, std::size_t) override { return host; }
  void unpin(Address) override {}
  std::unique_ptr<Image> load(std::vector<std::byte> bytes) override;
  void trim() override {}

  long live_allocations() const { return live_.load(std::memory_order_relaxed); }

  /// A larger allocation fails.
  std::size_t largest_allocation = SIZE_MAX;
  /// Called ahead of each copy, with "in" or "out".
  std::function<void(const char* direction, Address host, std::size_t size)> before_copy;

private:
  DeviceDescription description_{"fake", "fake", "a device for tests"};
  std::atomic<long> live_{0};
};

/// Notes each copy, for one thread.
class RecordingDevice : public FakeDevice {
public:
  /// Copies are named by where they lie in `watched`.
  explicit RecordingDevice(std::span<const std::byte> watched, int number = 0);

  /// Those since the last call: "in 8+16, out 0+4", or "in ?+8" for one from elsewhere.
  std::string take_copies();

private:
  std::string copies_;
};

class FakeDriver : public Driver {
public:
  bool accepts(const ElfFile& image) const override;
  std::vector<std::unique_ptr<Device>> find_devices(int first_number) override;
};

} // namespace offcheck::testing
