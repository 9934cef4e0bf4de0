#pragma omp declare target
int nowhere_on_the_device(void);
#pragma omp end declare target

int main(void) {
#pragma omp target
  nowhere_on_the_device();
}
