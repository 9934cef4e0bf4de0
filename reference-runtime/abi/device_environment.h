// What the runtime tells device-rtl when it loads an image. Both sides include this file.
#pragma once

#include <stddef.h>
#include <stdint.h>

namespace offcheck::abi {

/// One row of an indirect-call table, which is sorted by `from`.
struct AddressPair {
  uint64_t from;
  uint64_t to;
};
static_assert(sizeof(AddressPair) == 16 && offsetof(AddressPair, to) == 8);

/// The address that `rows` gives for `address`, or `address` itself if it has no row.
inline uint64_t translate_address(const AddressPair* rows, uint64_t count, uint64_t address) {
  if (count == 0 || address < rows[0].from || address > rows[count - 1].from)
    return address;
  // The last row not above `address` stays within the `count` rows at `rows`. Every pass takes at
  // least one row away, so the search also ends for an address that has none.
  while (count > 1) {
    uint64_t half = count / 2;
    if (rows[half].from <= address)
      rows += half;
    count -= half;
  }
  return rows->from == address ? rows->to : address;
}

struct DeviceEnvironment {
  int32_t device_number;
  int32_t device_count;
  uint64_t indirect_count; ///< Rows in each of the two tables.
  uint64_t host_to_device; ///< Device address of the table for host function pointers.
  uint64_t device_to_host; ///< Device address of its reverse.
};
static_assert(sizeof(DeviceEnvironment) == 32);
static_assert(offsetof(DeviceEnvironment, device_count) == 4);
static_assert(offsetof(DeviceEnvironment, indirect_count) == 8);
static_assert(offsetof(DeviceEnvironment, host_to_device) == 16);
static_assert(offsetof(DeviceEnvironment, device_to_host) == 24);

/// The global of type DeviceEnvironment. An image that needs none of it does not define it.
inline constexpr char kDeviceEnvironmentSymbol[] = "__offcheck_device_environment";

} // namespace offcheck::abi
