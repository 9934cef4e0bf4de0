// Built for each device by `offcheck cc`. The contract tests take the image out of the result.
#include "contract_job.h"

#include <cstdio>
#include <cstdlib>

using offcheck::testing::Job;

#pragma omp begin declare target
long contract_values[2] = {11, 22};

/// The optimiser cannot tell what these read, so they stay a constructor and a destructor.
struct Lifetime {
  Lifetime() { contract_values[0] += *static_cast<volatile long*>(&contract_values[1]); }
  ~Lifetime() { contract_values[0] *= *static_cast<volatile long*>(&contract_values[1]); }
};
const Lifetime contract_lifetime;
#pragma omp end declare target

extern "C" {

void scale(const Job* job) {
#pragma omp target teams is_device_ptr(job)
#pragma omp distribute parallel for
  for (long index = 0; index < job->count; ++index)
    job->data[index] *= job->value;
}

void read_global(const Job* job) {
#pragma omp target is_device_ptr(job)
  job->data[0] = contract_values[1];
}

void greet(const Job* job) {
#pragma omp target is_device_ptr(job)
  std::printf("%s %ld\n", "value", job->value);
}

void use_heap(const Job* job) {
#pragma omp target is_device_ptr(job)
  if (auto* cell = static_cast<volatile long*>(std::malloc(job->count * sizeof(long)))) {
    *cell = job->value;
    job->data[0] = *cell;
    std::free(const_cast<long*>(cell));
  }
}

void trap(const Job* job) {
#pragma omp target is_device_ptr(job)
  if (job->value != 0)
    __builtin_trap();
}
}
