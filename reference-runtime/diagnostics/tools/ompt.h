// Sends OpenMP's device and target callbacks to a tool that the host's library has started.
#pragma once

namespace offcheck {

/// Asks for the tool only when a device is first used.
void start_ompt();

} // namespace offcheck
