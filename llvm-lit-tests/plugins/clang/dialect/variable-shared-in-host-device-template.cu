// nvcc: reject
// error: host code cannot declare __shared__ variable 'a'
// NO-TIDY: a test of the verdict alone
// A __host__ __device__ template cannot have a __shared__ variable outside
// __CUDA_ARCH__.

template <class T> __host__ __device__ void g(T) {
  __shared__ int a;
  a = 1;
}
__global__ void k() { g(1); }
