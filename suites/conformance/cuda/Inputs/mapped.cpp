// Lends the device's copy of `values` to `use`, then doubles each on the device.
void with_mapped(int* values, int count, void (*use)(int* on_device, int count)) {
#pragma omp target data map(tofrom : values[0 : count])
  {
#pragma omp target data use_device_ptr(values)
    use(values, count);
#pragma omp target teams distribute parallel for
    for (int i = 0; i < count; i++)
      values[i] *= 2;
  }
}
