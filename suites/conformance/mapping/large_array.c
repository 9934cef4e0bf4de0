// Every element of an array of many megabytes, of no round size, travels both ways.
// COVERS: map.section.large
#include "check.h"

int main(void) {
  require_device();
  enum { n = 3000017 };
  int* a = malloc(n * sizeof *a);
  for (int i = 0; i < n; i++)
    a[i] = i + 1;
#pragma omp target teams distribute parallel for map(tofrom : a[0 : n])
  for (int i = 0; i < n; i++)
    a[i] *= 3;
  for (int i = 0; i < n; i++)
    EXPECT_EQ(a[i], 3LL * (i + 1));
  free(a);
  return finish();
}
