// Deferred work for the asynchronous routines.
#pragma once

#include <functional>
#include <span>

namespace offcheck {

/// Makes `work` a deferred child of the calling task, with the dependences in `depend_objects`,
/// each of which is an omp_depend_t.
void start_target_task(std::function<void()> work, std::span<void* const> depend_objects);

} // namespace offcheck
