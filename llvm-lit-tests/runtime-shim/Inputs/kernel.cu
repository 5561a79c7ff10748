// A module for tests to load.
extern "C" __global__ void scale(int *values, int factor) {
  values[threadIdx.x] *= factor;
}
