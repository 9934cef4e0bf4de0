// A variable and a function for device code in other files. It has no region of its own.
int total = 10;
#pragma omp declare target(total)

int add(int step) {
  return total += step;
}
#pragma omp declare target(add)
