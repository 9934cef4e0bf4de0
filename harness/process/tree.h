#pragma once

#include <sys/types.h>

namespace offcheck {

// From now on a descendant that loses its parent becomes a child of this process, so that none
// can slip away by daemonising.
void adopt_orphans();

// Kills and reaps every descendant. Needs adopt_orphans().
void kill_descendants();

// Has `signal` sent to this process when `parent` ends, or now if it has already.
void signal_when_orphaned(pid_t parent, int signal);

} // namespace offcheck
