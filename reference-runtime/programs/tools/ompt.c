// A tool hears exactly these events, through the EMI callbacks and through the older ones.
// REQUIRES: llvm
// DEFINE: %{check} = FileCheck %s --match-full-lines --implicit-check-not='{{.}}'
// RUN: %build
// RUN: %run | %{check} --check-prefixes CHECK,TO-THE-END
// RUN: env TOOL_FORM=older %run | %{check} --check-prefixes CHECK,TO-THE-END
// RUN: %run early | %{check} --check-prefixes CHECK,EARLY
// RUN: env OMP_TOOL=disabled %run | count 0
#include "Inputs/ompt_tool.h"

#include <omp.h>
#include <pthread.h>

// Variables of the image are no data operations.
int global;
#pragma omp declare target enter(global)

static void constructs(void) {
  int a[4] = {1, 2, 3, 4};
  // CHECK: tool starts
  // CHECK: initialize 0
  // CHECK: load on 0
  // CHECK: begin target on 0
  // CHECK: alloc 16 bytes, H to 0
  // CHECK: to 16 bytes, H to 0
  // CHECK: submit 3 teams
  // CHECK: from 16 bytes, 0 to H
  // CHECK: delete 16 bytes, 0 to -
  // CHECK: end target on 0
#pragma omp target teams num_teams(3) map(a)
  a[omp_get_team_num()] = 7;

  // CHECK: begin enter on 0
  // CHECK: alloc 16 bytes, H to 0
  // CHECK: end enter on 0
  // CHECK: begin update on 0
  // CHECK: to 8 bytes, H to 0
  // CHECK: end update on 0
  // CHECK: begin exit on 0
  // CHECK: delete 16 bytes, 0 to -
  // CHECK: end exit on 0
#pragma omp target data map(alloc : a)
  {
#pragma omp target update to(a[0 : 2])
  }

  // CHECK: begin enter-nowait on 0
  // CHECK: alloc 16 bytes, H to 0
  // CHECK: to 16 bytes, H to 0
  // CHECK: end enter-nowait on 0
#pragma omp target enter data map(to : a) nowait depend(inout : a)
  // CHECK: begin target-nowait on 0
  // CHECK: submit 1 teams
  // CHECK: end target-nowait on 0
#pragma omp target nowait depend(inout : a)
  a[0] = 8;
  // CHECK: begin update-nowait on 0
  // CHECK: from 4 bytes, 0 to H
  // CHECK: end update-nowait on 0
#pragma omp target update from(a[0 : 1]) nowait depend(inout : a)
  // CHECK: begin exit-nowait on 0
  // CHECK: delete 16 bytes, 0 to -
  // CHECK: end exit-nowait on 0
#pragma omp target exit data map(release : a) nowait depend(inout : a)
#pragma omp taskwait
  EXPECT(a[0] == 8);
}

static void routines(void) {
  const int host = omp_get_initial_device();
  long x = 5;
  // CHECK: alloc 8 bytes, H to 0
  void* memory = omp_target_alloc(sizeof x, 0);
  // CHECK: to 8 bytes, H to 0
  omp_target_memcpy(memory, &x, sizeof x, 0, 0, 0, host);
  // CHECK: from 8 bytes, 0 to H
  omp_target_memcpy_async(&x, memory, sizeof x, 0, 0, host, 0, 0, NULL);
#pragma omp taskwait
  // CHECK: associate 8 bytes, H to 0
  omp_target_associate_ptr(&x, memory, sizeof x, 0, 0);
  // CHECK: disassociate 8 bytes, H to 0
  omp_target_disassociate_ptr(&x, 0);
  // CHECK: delete 0 bytes, 0 to -
  omp_target_free(memory, 0);
  omp_target_free(omp_target_alloc(1, host), host);
}

static void* from_own_thread(void* unused) {
  // CHECK: begin update on 0
  // CHECK: end update on 0
#pragma omp target update to(unused) device(0)
  return NULL;
}

int main(int argc, char** argv) {
  constructs();
  routines();
  pthread_t thread;
  EXPECT(!pthread_create(&thread, NULL, from_own_thread, NULL) && !pthread_join(thread, NULL));
  if (argc > 1) {
    // EARLY: tool stops
    finalize_tool();
    return 0;
  }

  // TO-THE-END: unload on 0
  // TO-THE-END: finalize 0
  omp_pause_resource(omp_pause_hard, 0);
  // TO-THE-END: initialize 0
  // TO-THE-END: load on 0
  // TO-THE-END: begin target on 0
  // TO-THE-END: submit 1 teams
  // TO-THE-END: end target on 0
#pragma omp target
  global = 1;
  // TO-THE-END: unload on 0
  // TO-THE-END: finalize 0
  // TO-THE-END: tool stops
}
