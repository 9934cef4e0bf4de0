// The modules that the program has loaded now. Nothing registers them, so the loader is asked.
#pragma once

#include "entry/gcc/module.h"

namespace offcheck::gcc {

/// The module that holds an address of the host, or null.
std::shared_ptr<const Module> find_module(Address host);

/// Throws the Error for a target region that no module lists.
[[noreturn]] void fail_unknown_region(Address region);

} // namespace offcheck::gcc
