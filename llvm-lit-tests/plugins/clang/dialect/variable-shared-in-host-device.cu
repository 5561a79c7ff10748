// nvcc: reject
// error: host code cannot declare __shared__ variable 'a'
// NO-TIDY: a test of the verdict alone
// A __host__ __device__ function cannot have a __shared__ variable outside
// __CUDA_ARCH__.

__host__ __device__ int f() {
  __shared__ int a;
  return a;
}
