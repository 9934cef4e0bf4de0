// One process may hold libraries with LLVM 19's table of entries and with LLVM 22's.
// RUN: %compile -shared -fPIC %S/Inputs/kernels.c -o %t.so
// RUN: %build
// RUN: %run %t.so
#include "Inputs/hand_made_library.h"

static const struct {
  const void* address;
  const char* name;
  uint64_t size;
  uint32_t flags, data;
} old_entries[] = {{NULL, ".requires", 0, 0x10, 0x1}, {&increment_3, "increment_3", 0, 0, 0}};

int main(int argc, char** argv) {
  int value = 40;
#pragma omp target enter data map(to : value)
#pragma omp target map(value)
  value++;

  static struct library old;
  old = library;
  old.entries_begin = image.entries_begin = (const void*)old_entries;
  old.entries_end = image.entries_end = (const void*)(old_entries + 2);
  read_image(argv[1]);
  __tgt_register_lib(&old);

  void* address = &value;
  int64_t size = sizeof value, type = 0x23;
  struct kernel_arguments arguments = {3, 1, &address, &address, &size, &type};
  EXPECT(__tgt_target_kernel(NULL, -1, 1, 1, &increment_3, &arguments) == 0);
  EXPECT(value == 40);
#pragma omp target exit data map(from : value)
  EXPECT(value == 42);
}
