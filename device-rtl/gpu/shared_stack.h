// Storage for local variables that other threads may get to see.
#pragma once

namespace offcheck::device {

/// Lets the calling thread, the main thread of a Generic kernel, keep them in shared memory.
void open_shared_stack();
void close_shared_stack();

} // namespace offcheck::device
