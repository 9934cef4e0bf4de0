// On the host device, a signal names the kernel that caused it, from any of its threads. The
// program's own handlers, and faults in the host's code, are left alone.
// REQUIRES: llvm && host
// RUN: %build -g -O2 && %run 2>&1 | count 0
// RUN: %run-aborts team | FileCheck %s --check-prefix=CHECK-TEAM
// RUN: %run-aborts nowait | FileCheck %s --check-prefix=CHECK-TEAM
// RUN: %run-aborts divide | FileCheck %s --check-prefix=CHECK-DIVIDE
// RUN: %run-aborts call | FileCheck %s --check-prefix=CHECK-CALL
// RUN: %run-aborts stack | FileCheck %s --check-prefix=CHECK-STACK
// RUN: %run-aborts bus | FileCheck %s --check-prefix=CHECK-BUS
// RUN: %run-aborts breakpoint | FileCheck %s --check-prefix=CHECK-BREAK
// RUN: %run-aborts heap | FileCheck %s --check-prefix=CHECK-HEAP
// RUN: %run early-handler 2>&1 | FileCheck %s --check-prefix=CHECK-OWN --implicit-check-not=offcheck
// RUN: %run late-handler 2>&1 | FileCheck %s --check-prefix=CHECK-OWN --implicit-check-not=offcheck
// RUN: %run host-faults 2>&1 | count 0
#define _GNU_SOURCE
#include "Inputs/modes.h"

#include <signal.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

static void own_handler(int number) {
  // CHECK-OWN: the program's handler
  const char text[] = "the program's handler\n";
  _exit(write(1, text, sizeof text - 1) < 0 || number != SIGSEGV);
}

#pragma omp begin declare target
__attribute__((noinline)) static void store_in_team(volatile int* target) {
#pragma omp parallel num_threads(2)
  if (omp_get_thread_num() == 1)
    *target = 1;
}

__attribute__((noinline)) static int descend(int depth) {
  volatile char room[1000] = {1};
  return depth == 0 ? 0 : descend(depth - 1) + room[depth % 1000];
}
#pragma omp end declare target

/// How a child ends whose host code raises the signal, while another thread is in a kernel.
static int signal_from_host(int number) {
  if (fork() == 0) {
    expect_device();
    volatile int started = 0;
    volatile int* flag = &started;
#pragma omp parallel num_threads(2)
    if (omp_get_thread_num() == 1) {
#pragma omp target is_device_ptr(flag)
      for (*flag = 1; *flag;)
        usleep(1000);
    } else {
      while (!started)
        usleep(1000);
      if (number == SIGSEGV)
        *(volatile int*)8 = 1;
      raise(number);
    }
    _exit(0);
  }
  int status = 0;
  wait(&status);
  return WIFSIGNALED(status) ? WTERMSIG(status) : 0;
}

int main(int argc, char** argv) {
  if (MODE("host-faults"))
    EXPECT(signal_from_host(SIGSEGV) == SIGSEGV && signal_from_host(SIGABRT) == SIGABRT &&
           signal_from_host(SIGTRAP) == SIGTRAP);
  if (MODE("early-handler"))
    signal(SIGSEGV, own_handler);
  expect_device();
  if (MODE("late-handler"))
    signal(SIGSEGV, own_handler);

  int cell = 0;
  int* target =
      MODE("team") || MODE("nowait") || MODE("early-handler") || MODE("late-handler") ? 0 : &cell;
  // CHECK-TEAM: error: null pointer in kernel main, line {{.*}} on device 0: it wrote at 0 (SIGSEGV)
  // CHECK-TEAM-NEXT: the thread was in:
  // CHECK-TEAM-NEXT: #0 a region of store_in_team ({{.*}}signals.c:34)
  if (MODE("nowait")) {
#pragma omp target is_device_ptr(target) nowait
    store_in_team(target);
#pragma omp taskwait
  }
#pragma omp target is_device_ptr(target)
  store_in_team(target);

  const int divisor = MODE("divide") ? 0 : argc;
  // CHECK-DIVIDE: arithmetic fault in kernel main, line [[#@LINE+2]] {{.*}} by zero, or overflowed (SIGFPE)
  // CHECK-DIVIDE: #0 a region of main ({{.*}}signals.c:[[#@LINE+2]])
#pragma omp target map(cell)
  cell /= divisor;

  int (*function)(int) = MODE("call") ? NULL : abs;
  // CHECK-CALL: null pointer in kernel main, line [[#@LINE+2]] {{.*}} it jumped to 0
  // CHECK-CALL: #0 a region of main ({{.*}}signals.c:[[#@LINE+2]])
#pragma omp target map(cell) firstprivate(function)
  cell += function(cell);

  const int depth = MODE("stack") ? -1 : 10;
  // CHECK-STACK: stack overflow in kernel main, line [[#@LINE+2]] [
  // CHECK-STACK: #1 descend
#pragma omp target map(cell)
  cell = descend(depth);

  const int file = memfd_create("empty", 0);
  EXPECT(ftruncate(file, MODE("bus") ? 0 : 4) == 0);
  int* mapped = mmap(NULL, 4, PROT_READ, MAP_SHARED, file, 0);
  // CHECK-BUS: memory fault in kernel main, line [[#@LINE+1]] {{.*}} it read at {{.*}} (SIGBUS)
#pragma omp target map(cell) is_device_ptr(mapped)
  cell = *mapped;

  const int stops = MODE("breakpoint"), damages = MODE("heap");
  // CHECK-BREAK: trap in kernel main, line [[#@LINE+3]] {{.*}} (SIGTRAP)
  // The report itself may fail on this heap, and one line then stands for it.
  // CHECK-HEAP: offcheck: error: {{.*}}kernel {{.*}}_main_l[[#@LINE+1]]
#pragma omp target
  {
    if (stops)
      __builtin_debugtrap();
    if (damages) {
      char* volatile piece = malloc(1 << 16);
      for (int index = -16; index < (1 << 16) + 256; ++index)
        ((volatile char*)piece)[index] = -1;
      free(piece);
    }
  }
}
