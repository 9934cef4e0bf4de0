#pragma once

#include <sys/types.h>
#include <vector>

namespace offcheck {

// From now on a descendant that loses its parent becomes a child of this process, so that none
// can slip away by daemonising.
void adopt_orphans();

// Kills and reaps every descendant. Needs adopt_orphans().
//
// A process that is stuck in a driver outlives SIGKILL. It is waited for a few seconds, and only
// once. Returns those that this call has given up on.
std::vector<pid_t> kill_descendants();

// Has `signal` sent to this process when `parent` ends, or now if it has already.
void signal_when_orphaned(pid_t parent, int signal);

} // namespace offcheck
