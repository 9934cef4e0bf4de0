// Two libraries with regions and variables of the same names stay apart, and either can be
// unloaded.
// COVERS: image.shared-library.same-names
// REQUIRES: separate-memory
// RUN: %compile -shared -fPIC %S/Inputs/counter.c -o %t.first.so
// RUN: %compile -shared -fPIC %S/Inputs/counter.c -o %t.second.so
// RUN: %build -ldl
// RUN: %run %t.first.so %t.second.so
#include "check.h"

#include <dlfcn.h>

static int advance(void* library, int step) {
  return ((int (*)(int))dlsym(library, "advance_on_device"))(step);
}

int main(int argc, char** argv) {
  require_device();
  void *first = dlopen(argv[1], RTLD_NOW), *second = dlopen(argv[2], RTLD_NOW);
  if (!first || !second)
    return puts("a library did not load"), 1;
  EXPECT_EQ(advance(first, 100), 110);
  EXPECT_EQ(advance(second, 2000), 2010);
  EXPECT_EQ(advance(first, 100), 210);
  EXPECT_EQ(dlclose(first), 0);
  EXPECT_EQ(advance(second, 2000), 4010);
  return finish();
}
