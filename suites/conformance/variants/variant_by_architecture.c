// Definitions between begin and end declare variant are chosen only on their architecture, and are
// not even compiled elsewhere.
// COVERS: variant.architecture, variant.begin
// OPENMP: 5.1
// REQUIRES: llvm
// RUN: %build %if nvidiagpu %{-DWANTED=22%} %if amdgpu %{-DWANTED=33%} && %run
#include "check.h"

#ifndef WANTED
#define WANTED 11
#endif

int which(void) {
  return 11;
}
#pragma omp begin declare variant match(device = {arch(nvptx64)})
int which(void) {
  return 22;
}
#pragma omp end declare variant
#pragma omp begin declare variant match(device = {arch(amdgcn)})
int which(void) {
  return 33;
}
#pragma omp end declare variant
#pragma omp begin declare variant match(device = {arch(ppc64)})
int which(void) {
  return declared_nowhere;
}
#pragma omp end declare variant

int main(void) {
  int seen = 0;
#pragma omp target map(from : seen)
  seen = which();
  EXPECT_EQ(seen, WANTED);
  EXPECT_EQ(which(), 11);
  return finish();
}
