// Exits with 0 wherever its region runs, so only the harness can tell a fallback.
int main(void) {
  int x = 1;
#pragma omp target map(tofrom : x)
  x = 0;
  return x;
}
