// For a library that is built by another release of clang than its program.
int older_total = 1000;
#pragma omp declare target enter(older_total)

int older_release(void) {
  return __clang_major__;
}

void older_add(int* value) {
#pragma omp target map(value[0 : 1])
  *value = older_total += *value;
}
