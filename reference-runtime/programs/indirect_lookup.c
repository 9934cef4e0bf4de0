// device-rtl turns the host's pointer to an indirect function into the device's, and back.
// With mandatory offloading the region has no host version, which could not link these calls.
// RUN: %build -fopenmp-offload-mandatory
// RUN: %run
#include "Inputs/expect.h"

#include <stdint.h>

#pragma omp begin declare target
int factor = 10;
uintptr_t __llvm_omp_indirect_call_lookup(uintptr_t host_function);
uintptr_t __offcheck_host_function_lookup(uintptr_t device_function);
#pragma omp end declare target

#pragma omp begin declare target indirect
int first(void) {
  return factor + 1;
}
int second(void) {
  return factor + 2;
}
#pragma omp end declare target

int main(void) {
  factor = 500; // The device's stays 10.
  for (int device = 0; device < 2; device++)
    for (int which = 1; which <= 2; which++) {
      uintptr_t host = (uintptr_t)(which == 1 ? first : second), back, null, miss;
      int result;
#pragma omp target device(device) map(from : result, back, null, miss)
      {
        uintptr_t found = __llvm_omp_indirect_call_lookup(host);
        result = ((int (*)(void))found)();
        back = __offcheck_host_function_lookup(found);
        null = __llvm_omp_indirect_call_lookup(0);
        miss = __llvm_omp_indirect_call_lookup(host + 1);
      }
      EXPECT(result == 10 + which);
      EXPECT(back == host);
      EXPECT(null == 0 && miss == host + 1);
    }

  // Each address from just below the table's range to just above it. A miss inside it must end.
  const uintptr_t one = (uintptr_t)first, other = (uintptr_t)second;
  const uintptr_t low = one < other ? one : other, high = one < other ? other : one;
  int translated = 0;
#pragma omp target map(translated)
  for (uintptr_t address = low - 1; address <= high + 1; address++)
    translated += __llvm_omp_indirect_call_lookup(address) != address;
  EXPECT(high - low > 1 && translated == 2);
}
