__global__ void __launch_bounds__(96) fill(int* values) {
  values[threadIdx.x] = 1;
}
