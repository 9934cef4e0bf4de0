// Prints what LIBOMPTARGET_INFO and __tgt_set_info_flag ask for.
#pragma once

#include <cstdint>

namespace offcheck {

/// A sum of Trace values, in place of the last. Any thread may call it at any time.
void set_trace_bits(std::uint32_t bits);

/// Prints a device's present table, whatever the bits are.
void trace_table(int device);

} // namespace offcheck
