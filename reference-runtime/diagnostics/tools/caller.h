// Finds the place in the program that called the runtime.
#pragma once

#include <functional>

namespace offcheck {

/// Notes where the runtime and the libraries in front of it lie. Until then no caller is found.
void start_finding_callers();

/// The innermost return address that is in none of those; or null. It unwinds, and so is slow.
const void* find_caller();

/// For work that a task will do: within it, find_caller() gives what it gives now.
std::function<void()> on_behalf_of_caller(std::function<void()> work);

} // namespace offcheck
