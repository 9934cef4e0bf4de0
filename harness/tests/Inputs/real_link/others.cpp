// A local that is too large for a block's shared memory, and recursion.
static int depth(int n) {
  return n < 2 ? n : depth(n - 1) + depth(n - 2);
}

extern "C" int from_cxx(int n) {
#pragma omp target teams map(n) num_teams(1)
  {
    int large[20000];
#pragma omp parallel for
    for (int i = 0; i < 20000; ++i)
      large[i] = depth(i % 7);
    n = large[n];
  }
  return n;
}
