// The words of a launch set its teams and threads, also when it is deferred. A map kind that GCC 12
// does not have is named.
// REQUIRES: gcc
// RUN: %build && %run
// RUN: %run-aborts unknown | FileCheck %s
// CHECK: offcheck: error: list item 1 of this construct has the map kind 0x92,
#include "../Inputs/expect_device.h"

#include <stdbool.h>
#include <stdint.h>

void GOMP_target_ext(int, void (*)(void*), size_t, void**, size_t*, unsigned short*, unsigned,
                     void**, intptr_t*);
bool GOMP_teams4(unsigned, unsigned, unsigned, bool);

enum { TEAMS = 1 << 8, THREADS = 2 << 8, UNKNOWN = 9 << 8, FOLLOWS = 1 << 7, NVIDIA = 5 };

// As GCC compiles `target teams` with no clauses.
static void region(void* words) {
  int* seen = *(int**)words;
  for (bool first = true; GOMP_teams4(0, 0, 0, first); first = false) {
    seen[0] += 1 << omp_get_team_num();
    seen[1] = omp_get_thread_limit();
  }
}
__attribute__((section(".gnu.offload_funcs"), used)) static void (*row)(void*) = region;

int main(int argc, char** argv) {
  expect_device();
  for (unsigned nowait = 0; nowait < 2; nowait++) {
    int seen[2] = {0};
    void* address = seen;
    size_t size = sizeof seen;
    unsigned short kind = argc > 1 ? 0x92 : 3;
    intptr_t words[] = {NVIDIA | TEAMS | 9 << 16,
                        TEAMS | 3 << 16,
                        UNKNOWN | FOLLOWS,
                        0,
                        THREADS | FOLLOWS,
                        70000,
                        0};
    GOMP_target_ext(-1, region, 1, &address, &size, &kind, nowait, NULL, words);
    words[1] = words[5] = 0;
#pragma omp taskwait
    EXPECT(seen[0] == 7 && seen[1] == 70000);
  }

  int teams = 0, limit = 0;
  omp_set_num_teams(5);
  omp_set_teams_thread_limit(6);
#pragma omp target teams map(from : teams, limit)
#pragma omp parallel num_threads(1)
  teams = omp_get_num_teams(), limit = omp_get_thread_limit();
  EXPECT(teams == 5 && limit == 6);
}
