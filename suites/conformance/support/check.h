// Checks for C and C++ conformance tests. A failed check prints what was expected and what was
// found, and the test carries on; main ends with `return finish();`.
#ifndef OFFCHECK_CHECK_H
#define OFFCHECK_CHECK_H

#include "declare_target.h"

#include <omp.h>
#include <stdio.h>
#include <stdlib.h>

static int failed_checks;

static inline void check_integer(long long actual, long long expected, const char* what, int line) {
  if (actual != expected && ++failed_checks <= 20)
    printf("line %d: %s is %lld, expected %lld\n", line, what, actual, expected);
}

static inline void check_real(double actual, double expected, const char* what, int line) {
  if (actual != expected && ++failed_checks <= 20)
    printf("line %d: %s is %.17g, expected %.17g\n", line, what, actual, expected);
}

static inline void check_address(const void* actual, const void* expected, const char* what,
                                 int line) {
  if (actual != expected && ++failed_checks <= 20)
    printf("line %d: %s is %p, expected %p\n", line, what, actual, expected);
}

#define EXPECT_EQ(actual, expected)                                                                \
  check_integer((long long)(actual), (long long)(expected), #actual, __LINE__)
#define EXPECT_REAL(actual, expected) check_real((actual), (expected), #actual, __LINE__)
#define EXPECT_PTR(actual, expected) check_address((actual), (expected), #actual, __LINE__)
#define EXPECT_TRUE(condition) check_integer(!!(condition), 1, #condition, __LINE__)
#define EXPECT_FALSE(condition) check_integer(!!(condition), 0, #condition, __LINE__)

// Whether the default device holds a copy of what `address` points to.
static inline int is_present(const void* address) {
  return omp_target_is_present(address, omp_get_default_device()) != 0;
}

// The default device's copy of `*address`; a failed check when there is none. Changes no count.
static inline int device_value(const int* address) {
  int value = -1;
  check_integer(is_present(address), 1, "presence of an item read on the device", __LINE__);
  if (is_present(address)) {
#pragma omp target map(from : value)
    value = *address;
  }
  return value;
}

// Writes first, first + 1, ... to the default device's copy of `count` ints. Changes no count.
static inline void device_fill(int* address, int count, int first) {
  check_integer(is_present(address), 1, "presence of an item written on the device", __LINE__);
  if (is_present(address)) {
#pragma omp target
    for (int i = 0; i < count; i++)
      address[i] = first + i;
  }
}

static inline void check_element(int actual, int expected, const char* what, int index, int line) {
  if (actual != expected && ++failed_checks <= 20)
    printf("line %d: element %d of %s is %d, expected %d\n", line, index, what, actual, expected);
}

// Compare the first elements of an int array, or of its copy on the default device, with a list.
#define EXPECT_INTS(array, ...)                                                                    \
  do {                                                                                             \
    const int wanted[] = {__VA_ARGS__};                                                            \
    for (int at = 0; at < (int)(sizeof wanted / sizeof *wanted); at++)                             \
      check_element((array)[at], wanted[at], #array, at, __LINE__);                                \
  } while (0)
#define EXPECT_DEVICE_INTS(array, ...)                                                             \
  do {                                                                                             \
    const int wanted[] = {__VA_ARGS__};                                                            \
    for (int at = 0; at < (int)(sizeof wanted / sizeof *wanted); at++)                             \
      check_element(device_value(&(array)[at]), wanted[at], "the device's " #array, at, __LINE__); \
  } while (0)

// Ends the test unless a target region runs on a device; returns that device's number.
static inline int require_device(void) {
  int on_host = 1;
#pragma omp target map(from : on_host)
  on_host = omp_is_initial_device();
  if (on_host) {
    puts("a target region ran on the host");
    exit(1);
  }
  return omp_get_default_device();
}

static inline int finish(void) {
  if (failed_checks)
    printf("%d checks failed\n", failed_checks);
  return failed_checks != 0;
}

#endif
