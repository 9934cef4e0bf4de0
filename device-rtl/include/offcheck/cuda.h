// The CUDA language for NVIDIA and AMD GPUs, with no vendor's toolkit. It has no cuda* functions:
// memory comes from the offload runtime.
#pragma once

#include <offcheck/cuda/atomics.h>
#include <offcheck/cuda/block.h>
#include <offcheck/cuda/language.h>
#include <offcheck/cuda/warp.h>

extern "C" {

// What `kernel<<<grid, block>>>(…)` is lowered to.
unsigned __llvmPushCallConfiguration(dim3 grid, dim3 block, size_t shared_bytes = 0,
                                     void* stream = nullptr);
unsigned llvmLaunchKernel(const void* kernel, dim3 grid, dim3 block, void** arguments,
                          size_t shared_bytes = 0, void* stream = nullptr);

// Kernels can use all three kinds of memory; the host can use all but the device's.
void* llvm_omp_target_alloc_device(size_t size, int device);
void* llvm_omp_target_alloc_host(size_t size, int device);
void* llvm_omp_target_alloc_shared(size_t size, int device);
void llvm_omp_target_free_device(void* memory, int device);
void llvm_omp_target_free_host(void* memory, int device);
void llvm_omp_target_free_shared(void* memory, int device);

// device-rtl defines these. They overload the C library's, which are for the host.
__device__ int printf(const char* format, ...);
__device__ void* malloc(size_t size);
__device__ void free(void* memory);
__device__ __attribute__((noreturn)) void __assert_fail(const char* condition, const char* file,
                                                        unsigned line, const char* function);

} // extern "C"
