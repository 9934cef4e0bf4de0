#include "diagnostics/tools/wording.h"

#include "diagnostics/error.h"
#include "diagnostics/source_names.h"

#include <algorithm>

namespace offcheck {

std::string construct_name(const ConstructEvent& construct) {
  constexpr std::array kNames = {"target", "enter data", "exit data", "update"};
  return std::string(kNames.at(static_cast<std::size_t>(construct.kind))) +
         (construct.nowait ? " nowait" : "");
}

std::string describe_construct(const ConstructEvent& construct) {
  const std::string place = describe_location(construct.location);
  return construct_name(construct) + (place.empty() ? "" : " at " + place);
}

std::string kernel_source(std::string_view symbol) {
  const KernelName name = parse_kernel_name(symbol);
  return name.function + (name.line != 0 ? format(", line %u", name.line) : "");
}

std::uint64_t total(const std::array<std::uint32_t, 3>& extents) {
  return std::uint64_t{extents[0]} * std::max(extents[1], 1U) * std::max(extents[2], 1U);
}

std::string_view target_triple(const DeviceDescription& device) {
  if (device.kind == "cuda" || device.kind == "virtual-nvidia")
    return "nvptx64-nvidia-cuda";
  if (device.kind == "hsa" || device.kind == "virtual-amd")
    return "amdgcn-amd-amdhsa";
  return "x86_64-pc-linux-gnu";
}

} // namespace offcheck
