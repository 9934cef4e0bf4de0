__device__ int total = 11;
static __device__ int factor = 100;

__device__ int add_to_total(int amount) {
  return total += amount * factor++;
}

__global__ void copy_total(int* out) {
  *out = total;
}

void read_total(int* out) {
  copy_total<<<1, 1>>>(out);
}
