// No atomic update is lost among the threads of many blocks, and each returns the old value.
// COVERS: cuda.atomics
#include "support/kernels.h"

constexpr int kBlocks = 8, kThreads = 100, kCount = kBlocks * kThreads;

struct Totals {
  int tickets = 0, left = 5000, least = 9, most = -9999, swapped = 7, swapped_out = 0, by_cas = 3;
  unsigned ands = ~0U, ors = 1U << 31, xors = 5, up = 0, down = 0, unsigned_most = 1;
  unsigned long long wide = 1;
  float single = 0.5f, exchanged = 1.5f;
  double twice = 0.25;
};

__global__ void update(Totals* t, int* holders, int* per_block) {
  __shared__ int arrived;
  int id = blockIdx.x * kThreads + threadIdx.x;
  if (threadIdx.x == 0)
    arrived = 0;
  __syncthreads();
  atomicAdd_block(&arrived, 2);
  atomicAdd_system(&holders[atomicAdd(&t->tickets, 1)], 1);
  atomicSub(&t->left, 3);
  atomicMin(&t->least, 5 - id);
  atomicMax(&t->most, id - 5);
  atomicMax(&t->unsigned_most, 0x7ffffff0U + id);
  atomicAdd(&t->swapped_out, atomicExch(&t->swapped, id));
  atomicExch(&t->exchanged, 2.5f);
  for (int guess = 0, old; (old = atomicCAS(&t->by_cas, guess, guess + 2)) != guess;)
    guess = old;
  atomicAnd(&t->ands, ~(1U << id % 8));
  atomicOr(&t->ors, 1U << id % 8);
  atomicXor(&t->xors, id + 1);
  atomicInc(&t->up, 6);
  atomicDec(&t->down, 6);
  atomicAdd(&t->wide, 1ULL << 33);
  atomicAdd(&t->single, 1);
  atomicAdd(&t->twice, 0.5);
  __syncthreads();
  if (threadIdx.x == 0)
    per_block[blockIdx.x] = arrived;
}

int main() {
  Totals* t = shared_array<Totals>(1);
  int* holders = shared_array<int>(kCount);
  int* per_block = shared_array<int>(kBlocks);
  update<<<kBlocks, kThreads>>>(t, holders, per_block);
  for (int i = 0; i < kCount; i++)
    EXPECT_EQ(holders[i], 1);
  for (int i = 0; i < kBlocks; i++)
    EXPECT_EQ(per_block[i], 2 * kThreads);
  EXPECT_EQ(t->left, 5000 - 3 * kCount);
  EXPECT_EQ(t->least, 6 - kCount);
  EXPECT_EQ(t->most, kCount - 6);
  EXPECT_EQ(t->unsigned_most, 0x7ffffff0U + kCount - 1);
  EXPECT_EQ(t->swapped + t->swapped_out, 7 + kCount * (kCount - 1) / 2);
  EXPECT_REAL(t->exchanged, 2.5);
  EXPECT_EQ(t->by_cas, 3 + 2 * kCount);
  EXPECT_EQ(t->ands, 0xffffff00);
  EXPECT_EQ(t->ors, 0x800000ff);
  EXPECT_EQ(t->xors, 5 ^ kCount); // 1 ^ 2 ^ … ^ n is n, for a multiple of 4.
  EXPECT_EQ(t->up, kCount % 7);
  EXPECT_EQ(t->down, 7 - kCount % 7);
  EXPECT_EQ(t->wide, 1 + kCount * (1ULL << 33));
  EXPECT_REAL(t->single, 0.5 + kCount);
  EXPECT_REAL(t->twice, 0.25 + 0.5 * kCount);
  return finish();
}
