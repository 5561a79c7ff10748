// The source of the files beside it, which Warpwave 0.1.0 compiled for gfx1100:
// with -c, -dc, -cubin and -ptx.
__device__ __noinline__ int sumOfWarp(int value) {
  for (int step = 16; step; step /= 2)
    value += __shfl_xor_sync(~0u, value, step);
  return value;
}

extern "C" __global__ void total(int *sums, int factor) {
  sums[blockIdx.x] =
      sumOfWarp(factor * (blockIdx.x * blockDim.x + threadIdx.x)) + gridDim.x;
}

void launchTotal(int *sums, int factor) { total<<<2, 32>>>(sums, factor); }
