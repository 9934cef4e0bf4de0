// Each instance of a kernel template is a kernel of its own; it can take a functor or a lambda.
// COVERS: cuda.templates
#include <vector>

#include "support/kernels.h"

template <typename Type>
__host__ __device__ Type square(Type x) {
  return x * x;
}

template <int kOffset>
struct SquareAndAdd {
  template <typename Type>
  __device__ Type operator()(Type x) const {
    return square(x) + kOffset;
  }
};

namespace algorithms {
template <int kThreads, typename Type, typename Function>
__global__ void __launch_bounds__(kThreads) map_reversed(Type* values, Function function) {
  __shared__ Type staged[kThreads];
  staged[threadIdx.x] = function(values[threadIdx.x]);
  __syncthreads();
  values[threadIdx.x] = staged[kThreads - 1 - threadIdx.x];
}
} // namespace algorithms

template <typename Type>
Type* shared_copy(const std::vector<Type>& values) {
  Type* copy = shared_array<Type>(values.size());
  for (size_t i = 0; i < values.size(); i++)
    copy[i] = values[i];
  return copy;
}

int main() {
  int* ints = shared_copy<int>({2, 3, 4});
  algorithms::map_reversed<3><<<1, 3>>>(ints, SquareAndAdd<100>());
  EXPECT_INTS(ints, 116, 109, 104);
  int factor = 2;
  algorithms::map_reversed<2><<<1, 2>>>(ints, [=] __device__(int x) { return factor * x; });
  EXPECT_INTS(ints, 218, 232, 104);
  double* reals = shared_copy<double>({0.5, 1.5});
  algorithms::map_reversed<2><<<1, 2>>>(reals, SquareAndAdd<7>());
  EXPECT_REAL(reals[0], square(1.5) + 7);
  EXPECT_REAL(reals[1], square(0.5) + 7);
  return finish();
}
