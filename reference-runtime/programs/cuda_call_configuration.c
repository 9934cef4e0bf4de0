// CUDA call configurations nest, and a CUDA launch that cannot be made ends the program.
// REQUIRES: llvm-22 && host
// RUN: %compile -shared -fPIC %S/Inputs/kernels.c -o %t.so
// RUN: %build
// RUN: %run %t.so valid
// RUN: %run-aborts %t.so pop | FileCheck %s --check-prefix=CHECK-POP
// RUN: %run-aborts %t.so launch | FileCheck %s --check-prefix=CHECK-LAUNCH
// CHECK-POP: offcheck: error: a CUDA kernel was called without <<<grid, block>>>
// CHECK-LAUNCH: offcheck: error: the host device runs OpenMP regions only; a CUDA kernel needs a GPU
#include "Inputs/expect_device.h"
#include "Inputs/hand_made_library.h"

#include <string.h>

typedef struct {
  unsigned x, y, z;
} dim3;
struct packed_arguments {
  uint64_t size;
  void *data, *unused;
};
unsigned __llvmPushCallConfiguration(dim3 grid, dim3 block, size_t shared, void* stream);
unsigned __llvmPopCallConfiguration(dim3* grid, dim3* block, size_t* shared, void** stream);
unsigned llvmLaunchKernel(void* kernel, dim3 grid, dim3 block, struct packed_arguments*,
                          size_t shared, void* stream);

int main(int argc, char** argv) {
  expect_device();
  read_image(argv[1]);
  __tgt_register_lib(&library);
  dim3 grid, block;
  size_t shared;
  void* stream;
  EXPECT(!__llvmPushCallConfiguration((dim3){1, 2, 3}, (dim3){4, 5, 6}, 7, &grid));
  EXPECT(!__llvmPushCallConfiguration((dim3){11, 12, 13}, (dim3){14, 15, 16}, 17, NULL));
  EXPECT(!__llvmPopCallConfiguration(&grid, &block, &shared, &stream));
  EXPECT(grid.x == 11 && block.z == 16 && shared == 17 && !stream);
  EXPECT(!__llvmPopCallConfiguration(&grid, &block, &shared, &stream));
  EXPECT(grid.x == 1 && grid.y == 2 && grid.z == 3 && block.x == 4 && block.y == 5 && block.z == 6);
  EXPECT(shared == 7 && stream == &grid);

  if (strcmp(argv[2], "pop") == 0)
    __llvmPopCallConfiguration(&grid, &block, &shared, &stream);
  if (strcmp(argv[2], "launch") == 0)
    llvmLaunchKernel(&increment, grid, block, &(struct packed_arguments){0}, 0, NULL);
}
