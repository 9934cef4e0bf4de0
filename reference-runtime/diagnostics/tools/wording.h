// What traces, timelines and profiles call things.
#pragma once

#include "diagnostics/events.h"

namespace offcheck {

/// As in "target" or "enter data nowait".
std::string construct_name(const ConstructEvent& construct);

/// The same with its place, if that is known: "target at app.c:7:1".
std::string describe_construct(const ConstructEvent& construct);

/// "main, line 7", or less if the symbol does not tell.
std::string kernel_source(std::string_view symbol);

/// Along all three axes.
std::uint64_t total(const std::array<std::uint32_t, 3>& extents);

/// The target that a device's code is compiled for.
std::string_view target_triple(const DeviceDescription& device);

} // namespace offcheck
