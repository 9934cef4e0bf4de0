// An x86-64 image for programs that register one by hand.

// Kernels took no launch environment before version 3 of their arguments.
void increment(int* value) {
  ++*value;
}

void increment_3(void* launch_environment, int* value) {
  ++*value;
}
