// A kernel that runs on the CPU goes wrong with a signal.
#pragma once

namespace offcheck {

/// From now on, a signal that would end the program gets a report if a kernel caused it. A signal
/// that the program handles or ignores, now or later, is left to it, and one from the host's code
/// ends the program as it would have.
void report_kernel_signals();

} // namespace offcheck
