// Device versions of C library functions, which note how they were called.
#include "declare_target.h"

#include <stdio.h>

BEGIN_DECLARE_TARGET
int calls[3];
#pragma omp end declare target

#if defined(__NVPTX__) || defined(__AMDGPU__)
BEGIN_DECLARE_TARGET
static char memory[16];

void* malloc(size_t size) {
  calls[0] += (int)size;
  return memory;
}

void free(void* address) {
  calls[1] += address == memory;
}

int puts(const char* text) {
  return calls[2] += text[0];
}

void __assert_fail(const char* condition, const char* file, unsigned line, const char* function) {
  printf("own handler for %s\n", condition);
  __builtin_trap();
}
#pragma omp end declare target
#endif
