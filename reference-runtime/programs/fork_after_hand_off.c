// A region inside a parallel construct runs on a thread of the runtime's. The child of a fork has
// none of those threads, and must not wait for one.
// RUN: %build
// RUN: %run
#include "Inputs/expect.h"

#include <omp.h>
#include <sys/wait.h>
#include <unistd.h>

static int level_inside_region(void) {
  int level = -1;
#pragma omp parallel num_threads(2)
#pragma omp masked
#pragma omp target map(from : level)
  level = omp_get_level();
  return level;
}

int main(void) {
  EXPECT(level_inside_region() == 0);
  pid_t child = fork();
  EXPECT(level_inside_region() == 0);
  int status = 0;
  EXPECT(child == 0 || (waitpid(child, &status, 0) == child && status == 0));
}
