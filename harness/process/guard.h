#pragma once

#include "base/files.h"

#include <functional>

namespace offcheck {

// Calls `work` with a scratch folder, in a second process, and returns its exit status.
//
// No process can tidy up after its own SIGKILL, so two watch each other: whichever outlives the
// other ends every descendant and removes the folder. Inside `work`, a request to stop, or the
// loss of the first process, comes as Interrupted from supervise().
int run_guarded(const std::function<int(const fs::path& scratch)>& work);

// Inside `work`: whether the process that the user started has been killed.
bool is_abandoned();

// Calls `action`, and turns what it throws into a message and an exit status.
int report_errors(const std::function<int()>& action);

} // namespace offcheck
