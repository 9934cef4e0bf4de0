// The interface between code from GCC 12 and libgomp, as far as offloading goes.
#pragma once

#include <cstddef>
#include <cstdint>

namespace offcheck::gomp {

/// What a construct passes in place of a device number when its if clause is false.
inline constexpr int kHostFallback = -2;

inline constexpr unsigned kNowait = 1 << 0;
inline constexpr unsigned kExitData = 1 << 1;

/// The low byte of an element of `kinds`. The high byte is the logarithm of the alignment.
enum class Kind : std::uint8_t {
  Alloc = 0x00,
  To = 0x01,
  From = 0x02,
  ToFrom = 0x03,
  Pointer = 0x04,
  Descriptor = 0x05,
  Delete = 0x07,
  Firstprivate = 0x0c,
  ByValue = 0x0d,
  UseDevicePointer = 0x0e,
  ZeroLength = 0x0f,
  UseDevicePointerIfPresent = 0x10,
  AlwaysTo = 0x11,
  AlwaysFrom = 0x12,
  AlwaysToFrom = 0x13,
  Release = 0x17,
  Struct = 0x1c,
  AlwaysPointer = 0x1d,
  PointerToZeroLength = 0x1e,
  DeleteZeroLength = 0x1f,
  Attach = 0x50,
  Detach = 0x51,
  AttachZeroLength = 0x52,
  ImplicitAlloc = 0x60,
  ImplicitTo = 0x61,
  ImplicitFrom = 0x62,
  ImplicitToFrom = 0x63,
};

/// The list items of a construct. For a kind that names a pointer, the address is the pointer's
/// own, and the size is the distance from where it points to the section that was mapped.
struct MapArrays {
  std::size_t count;
  void** addresses;
  const std::size_t* sizes;
  const std::uint16_t* kinds;
};

// A word of a target construct's arguments, from its lowest bit: the kind of device that it is for,
// whether the value is the next word, what it sets, and otherwise the value.
inline constexpr std::intptr_t kArgumentDeviceMask = 0x7f; ///< 0 is every kind.
inline constexpr std::intptr_t kArgumentValueFollows = 0x80;
inline constexpr std::intptr_t kArgumentIdMask = 0xff00;
inline constexpr std::intptr_t kArgumentTeams = 0x100;
inline constexpr std::intptr_t kArgumentThreadLimit = 0x200;
inline constexpr int kArgumentValueShift = 16;

/// The body of a target region. It gets one word for each list item.
using Region = void(void* words);

/// Each object file adds the address of each Region to one section, and these to another.
struct Variable {
  static constexpr std::uint64_t kLink = std::uint64_t{1} << 63; ///< In `size`.
  std::uint64_t address;
  std::uint64_t size;
};
static_assert(sizeof(Variable) == 16);
inline constexpr char kRegionSection[] = ".gnu.offload_funcs";
inline constexpr char kVariableSection[] = ".gnu.offload_vars";

/// The size of omp_depend_t.
inline constexpr std::size_t kDependObjectSize = 16;

} // namespace offcheck::gomp
