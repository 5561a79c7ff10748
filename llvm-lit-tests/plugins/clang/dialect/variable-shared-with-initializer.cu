// nvcc: reject
// error: initialization is not supported for __shared__ variables
// NO-TIDY: a test of the verdict alone
// A __shared__ variable cannot have an initializer.

__global__ void kernel(int *out) {
#ifdef FIXED
  __shared__ int total;
#else
  __shared__ int total = 0;
#endif
  *out = atomicAdd(&total, 1);
}
