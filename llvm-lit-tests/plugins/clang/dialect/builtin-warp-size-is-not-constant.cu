// nvcc: reject
// error: variable length array declaration cannot have 'static' storage
// NO-TIDY: a test of the verdict alone
// warpSize is a run-time value and cannot size an array.

__global__ void kernel(int *out) {
#ifdef FIXED
  __shared__ int partial[32];
#else
  __shared__ int partial[warpSize];
#endif
  partial[threadIdx.x % warpSize] = *out;
  __syncthreads();
  *out = partial[0];
}
