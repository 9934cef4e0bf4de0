// A thread's stack is private on a GPU, so the compiler asks the runtime for such variables, and
// gives them back in reverse order. The main thread of a Generic kernel has a stack for them in
// shared memory; what does not fit, and those of other threads, go to the heap.
#include "gpu/shared_stack.h"

#include "common/export.h"
#include "gpu/hardware.h"
#include "gpu/heap.h"

using namespace offcheck::device;

namespace {

constexpr size_t kCapacity = 1024, kAlignment = 16;

alignas(kAlignment) char OFFCHECK_PER_BLOCK bytes[kCapacity];
uint32_t OFFCHECK_PER_BLOCK top;
/// Bare kernels and constructors get here with nothing set up, so ownership is marked by a value
/// that shared memory will not hold by chance, and the mark is wiped when the kernel ends.
volatile uint64_t OFFCHECK_PER_BLOCK owner;

uint64_t mark_of_this_thread() {
  return 0x5374'6163'6b00'0000 + thread_in_block();
}

void* take(size_t size) {
  size = (size + kAlignment - 1) & -kAlignment;
  if (owner != mark_of_this_thread() || size >= kCapacity - top)
    return heap_allocate_or_fail(size);
  char* memory = &generic(bytes[top]);
  top += size;
  return memory;
}

void give_back(void* memory, size_t size) {
  if (__gpu_is_ptr_local(memory))
    top -= (size + kAlignment - 1) & -kAlignment;
  else
    heap_free(memory);
}

} // namespace

void offcheck::device::open_shared_stack() {
  top = 0;
  owner = mark_of_this_thread();
}

void offcheck::device::close_shared_stack() {
  owner = 0;
}

// The optimiser moves these variables itself where it can, and must still find the calls. It must
// not see into them either: LLVM 22 takes a function whose only call it is about to move for one
// that never returns, and deletes the rest of the kernel.
OFFCHECK_DEVICE_FUNCTION [[clang::optnone]] void* __kmpc_alloc_shared(size_t size) {
  return take(size);
}

OFFCHECK_DEVICE_FUNCTION [[clang::optnone]] void __kmpc_free_shared(void* memory, size_t size) {
  give_back(memory, size);
}

alignas(kAlignment) extern __gpu_local char __offcheck_dynamic_shared[];

/// The memory that `ompx_dyn_cgroup_mem` gives each team.
OFFCHECK_DEVICE_FUNCTION void* llvm_omp_target_dynamic_shared_alloc() {
  return &generic(__offcheck_dynamic_shared[0]);
}
OFFCHECK_DEVICE_FUNCTION void* llvm_omp_get_dynamic_shared() {
  return llvm_omp_target_dynamic_shared_alloc();
}
OFFCHECK_DEVICE_FUNCTION void* __kmpc_get_dynamic_shared() {
  return llvm_omp_target_dynamic_shared_alloc();
}
