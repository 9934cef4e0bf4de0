// Finds the devices of one kind, and says which images they can run.
#pragma once

#include "devices/device.h"
#include "devices/elf_file.h"
#include "diagnostics/settings.h"

namespace offcheck {

class Driver {
public:
  virtual ~Driver() = default;
  virtual bool accepts(const ElfFile& image) const = 0;
  /// Before find_devices(), for a program that requires unified shared memory.
  virtual void expect_unified_memory() {}
  /// Its devices, numbered from `first_number`. They take up no resources until they are used.
  virtual std::vector<std::unique_ptr<Device>> find_devices(int first_number) = 0;
  /// Whether the vendor's library shuts down in an exit handler that it registers when it starts.
  virtual bool ends_at_exit() const { return false; }
  /// After find_devices() has found none: what is missing, if the driver knows.
  virtual std::string why_no_devices() const { return {}; }
};

enum class Vendor : std::uint8_t { Nvidia, Amd };

/// In a build without the vendor's header, it finds no device and says why.
std::unique_ptr<Driver> make_vendor_driver(Vendor vendor, const Settings& settings);

/// One for each kind of device: host, virtual-nvidia, virtual-amd, cuda, hsa.
std::vector<std::unique_ptr<Driver>> make_drivers(const Settings& settings);

} // namespace offcheck
