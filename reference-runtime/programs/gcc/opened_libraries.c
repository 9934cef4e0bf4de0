// A library that is opened again starts afresh on the device, though nothing told the runtime that
// it had gone. One that was opened by a relative path is still found from another folder.
// REQUIRES: gcc
// RUN: %compile -shared -DLIBRARY %s -Wl,-soname,libopened.so -o libopened.so
// RUN: %build && env LD_LIBRARY_PATH=. %run
// RUN: env LD_LIBRARY_PATH=. %run-aborts removed | FileCheck %s
// CHECK: offcheck: error: no device can load ./libopened.so: its file cannot be read, or has been
#include "../Inputs/expect_device.h"

#include <dlfcn.h>
#include <unistd.h>

#ifdef LIBRARY
int total = 10;
#pragma omp declare target(total)

int advance(void) {
  int seen;
#pragma omp target map(from : seen)
  seen = ++total;
  return seen;
}
#else
int main(int argc, char** argv) {
  expect_device();
  for (int round = 0; round < 4; round++) {
    void* library = dlopen("libopened.so", RTLD_NOW | (round % 2 ? RTLD_GLOBAL : RTLD_LOCAL));
    EXPECT(library);
    if (argc > 1)
      EXPECT(unlink("libopened.so") == 0);
    if (round == 3)
      EXPECT(chdir("/") == 0);
    int (*advance)(void) = (int (*)(void))dlsym(library, "advance");
    EXPECT(advance() == 11);
    EXPECT(advance() == 12);
    EXPECT(dlclose(library) == 0);
  }
}
#endif
