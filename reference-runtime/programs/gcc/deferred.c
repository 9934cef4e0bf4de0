// Deferred regions run beside each other and the host, in any number and from any task. The
// routines of OpenMP 5.1 that GCC 12 does not declare are there for those who ask.
// REQUIRES: gcc
// RUN: %build && %run
// RUN: env OMP_CANCELLATION=true %run one-by-one
#define _GNU_SOURCE
#include "../Inputs/expect_device.h"

#include <dlfcn.h>
#include <sched.h>

static void wait_for_all(int* arrived) {
  __atomic_add_fetch(arrived, 1, __ATOMIC_SEQ_CST);
  while (__atomic_load_n(arrived, __ATOMIC_SEQ_CST) < 3)
    sched_yield();
}

static void overlap(void) {
  // The host device can use the host's memory.
  int arrived = 0, *counter = &arrived;
  for (int region = 0; region < 2; region++) {
#pragma omp target nowait is_device_ptr(counter)
    wait_for_all(counter);
  }
  wait_for_all(counter);
#pragma omp taskwait
}

static void outside_any_team(void) {
  int x = 11;
#pragma omp task shared(x)
  {
#pragma omp target nowait map(x)
    x += 100;
#pragma omp taskwait
  }
#pragma omp taskwait
  EXPECT(x == 111);
}

static void more_than_there_are_helpers(void) {
  enum { REGIONS = 200 };
  int seen[REGIONS];
  _Alignas(128) int value[32];
  for (int i = 0; i < REGIONS; i++) {
    value[31] = i;
#pragma omp target nowait firstprivate(value) map(from : seen[i : 1])
    {
      volatile size_t address = (size_t)value;
      seen[i] = value[31] + (int)(address % 128);
    }
  }
#pragma omp taskwait
  for (int i = 0; i < REGIONS; i++)
    EXPECT(seen[i] == i);
}

static void copy_after_regions(void) {
  int (*copy)(void*, const void*, size_t, size_t, size_t, int, int, int, omp_depend_t*) =
      dlsym(RTLD_DEFAULT, "omp_target_memcpy_async");
  void* (*mapped)(const void*, int) = dlsym(RTLD_DEFAULT, "omp_get_mapped_ptr");
  int a[2] = {11, 12}, seen[2] = {0};
  omp_depend_t after[2];
#pragma omp depobj(after[0]) depend(in : a[0])
#pragma omp depobj(after[1]) depend(in : a[1])
#pragma omp target data map(to : a)
  {
    for (int i = 0; i < 2; i++) {
#pragma omp target nowait depend(out : a[i])
      a[i] += 100;
    }
    EXPECT(copy(seen, mapped(a, 0), sizeof a, 0, 0, omp_get_initial_device(), 0, 2, after) == 0);
#pragma omp taskwait
  }
  EXPECT(seen[0] == 111 && seen[1] == 112);
}

int main(int argc, char** argv) {
  expect_device();
  outside_any_team();
  if (argc == 1)
    overlap();
  more_than_there_are_helpers();
  copy_after_regions();
}
