// Target tasks. libgomp owns them and their dependences.
#pragma once

#include <functional>

namespace offcheck::gcc {

/// Makes `work` a child of the calling task. `depend` is GCC's list of dependences, or null.
/// `work` must not throw.
void defer(std::function<void()> work, void** depend);

/// Ends the threads that run deferred work, if they are idle.
void stop_idle_helpers();

} // namespace offcheck::gcc
