// The interop calls of OpenMP 6.0, which clang 22 does not emit yet, and completion callbacks.
// REQUIRES: llvm-22
// RUN: %build
// RUN: %run
#include "Inputs/expect.h"

#include <omp.h>
#include <stdint.h>

struct call {
  uint32_t version, flags;
  int32_t thread;
};
enum { TARGETSYNC = 1, IMPLICIT = 1 };

omp_interop_t __tgt_interop_get(void* location, int32_t type, int64_t device, int32_t preferences,
                                void*, struct call*, void* dependences);
int __tgt_interop_use60(void* location, omp_interop_t, struct call*, void* dependences);
int __tgt_interop_release(void* location, omp_interop_t, struct call*, void* dependences);
void __tgt_target_sync(void* location, int32_t thread, void* task, void* event);
int ompx_interop_add_completion_callback(omp_interop_t, void (*)(omp_interop_t, void*), void*);

static void count(omp_interop_t object, void* calls) {
  EXPECT(omp_get_interop_int(object, omp_ipr_device_num, NULL) == 1);
  ++*(int*)calls;
}

int main(void) {
  int calls = -1;
#pragma omp target map(from : calls)
  calls = 0;

  struct call call = {0};
  omp_interop_t object = __tgt_interop_get(NULL, TARGETSYNC, 1, 0, NULL, &call, NULL);
  EXPECT(ompx_interop_add_completion_callback(object, count, &calls) == 0 && calls == 0);
  EXPECT(__tgt_interop_use60(NULL, object, &call, NULL) == 0 && calls == 1);
  EXPECT(__tgt_interop_use60(NULL, object, &call, NULL) == 0 && calls == 1);
  ompx_interop_add_completion_callback(object, count, &calls);
  EXPECT(__tgt_interop_release(NULL, object, &call, NULL) == 0 && calls == 2);

  EXPECT(__tgt_interop_use60(NULL, omp_interop_none, &call, NULL) != 0);
  EXPECT(ompx_interop_add_completion_callback(omp_interop_none, count, &calls) != 0);

  // The object of a dispatch construct is kept for the next, and completes at a task wait.
  call.flags = IMPLICIT;
  object = __tgt_interop_get(NULL, TARGETSYNC, 1, 0, NULL, &call, NULL);
  EXPECT(object == __tgt_interop_get(NULL, TARGETSYNC, 1, 0, NULL, &call, NULL));
  EXPECT(object != __tgt_interop_get(NULL, TARGETSYNC, 0, 0, NULL, &call, NULL));
  ompx_interop_add_completion_callback(object, count, &calls);
  __tgt_target_sync(NULL, 0, NULL, NULL);
  EXPECT(calls == 3);
}
