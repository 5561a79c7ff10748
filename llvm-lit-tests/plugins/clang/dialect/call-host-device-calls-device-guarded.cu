// nvcc: accept
// NO-TIDY: a test of the verdict alone
// A __host__ __device__ function may call a __device__ function under
// __CUDA_ARCH__.

__device__ int f() { return 1; }
__host__ __device__ int g() {
#ifdef __CUDA_ARCH__
  return f();
#else
  return 0;
#endif
}
