// For a program whose first argument chooses which mistake it makes.
#pragma once

#include "../../Inputs/expect_device.h"

#include <string.h>

#define MODE(name) (argc > 1 && strcmp(argv[1], name) == 0)

void* llvm_omp_target_alloc_host(size_t size, int device);
void* llvm_omp_target_alloc_shared(size_t size, int device);
void llvm_omp_target_free_device(void* memory, int device);
void llvm_omp_target_free_host(void* memory, int device);
void llvm_omp_target_free_shared(void* memory, int device);
