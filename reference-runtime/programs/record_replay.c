// Recording and replaying kernels is refused with a message, and the program carries on.
// RUN: %build
// RUN: %run 2>&1 | FileCheck %s
// CHECK: offcheck: error: __tgt_activate_record_replay: this runtime does not record or replay kernels
// CHECK: offcheck: error: __tgt_target_kernel_replay: this runtime does not record or replay kernels
#include "Inputs/expect.h"

#include <stdbool.h>
#include <stdint.h>

int __tgt_activate_record_replay(int64_t device, uint64_t size, void* address, bool record,
                                 bool save_output, uint64_t* offset);
int __tgt_target_kernel_replay(void* location, int64_t device, void* region, void* memory,
                               int64_t size, void** arguments, void* offsets, int32_t count,
                               int32_t teams, int32_t threads, uint64_t trip_count);

int main(void) {
  uint64_t offset = 0;
  EXPECT(__tgt_activate_record_replay(0, 4096, NULL, true, false, &offset) != 0);
  EXPECT(__tgt_target_kernel_replay(NULL, 0, NULL, NULL, 0, NULL, NULL, 0, 1, 1, 0) != 0);
#pragma omp target map(from : offset)
  offset = 7;
  EXPECT(offset == 7);
}
