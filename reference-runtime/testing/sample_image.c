// An x86-64 image for the tests of the loader.
int omp_get_device_num(void);
int omp_is_initial_device_(void);

// Volatile, or clang runs the constructor while compiling.
volatile int stage = 1;

__attribute__((constructor)) static void construct(void) {
  stage = stage * 10 + 2;
}

__attribute__((destructor)) static void destruct(void) {
  stage = stage * 10 + 3;
}

int (*volatile device_number)(void) = omp_get_device_num;

void identify(int* results) {
  results[0] = omp_get_device_num();
  results[1] = device_number();
  results[2] = omp_is_initial_device_();
}
