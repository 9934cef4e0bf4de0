// A real code object for the tests. Its kernels never run; their metadata is what counts.
#include <gpuintrin.h>

volatile long values[2] = {11, 22};

// As the compiler emits it for an SPMD kernel with at most 128 threads, and a reduction of 8 bytes.
const struct {
  char uses_runtime_worker_loop, may_nest, mode;
  int min_threads, max_threads, min_teams, max_teams, reduction_size, reduction_records;
} plain_kernel_environment = {0, 0, 2, 1, 128, 0, 0, 8, 1};

__gpu_kernel void plain(long* to, long value) {
  *to = value;
}

struct Wide {
  int first;
  double rest[3];
};

// A call through a pointer could need any stack, and all of the implicit block.
__gpu_kernel void mixed(void (*function)(int, struct Wide), int small, struct Wide wide) {
  function(small, wide);
}

static __gpu_local volatile int fixed[256] __attribute__((loader_uninitialized));
extern __gpu_local volatile int dynamic[];

__attribute__((amdgpu_flat_work_group_size(1, 256))) __gpu_kernel void shares(long* to) {
  volatile int stack[100];
  stack[*to] = fixed[__gpu_thread_id_x()] + dynamic[__gpu_num_threads_x()];
  *to = stack[3];
}

__gpu_kernel void huge_stack(long* to) {
  volatile char stack[120000];
  stack[*to] = 1;
  ((void (*)(void))to[1])();
}

__attribute__((constructor)) static void construct(void) {
  ++values[0];
}

__attribute__((destructor)) static void destruct(void) {
  ++values[1];
}
