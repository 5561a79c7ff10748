// nvcc: reject
// error: __host__ __device__ function 'g' cannot use __device__ function
// NO-TIDY: a test of the verdict alone
// A __host__ __device__ template cannot call __syncthreads outside
// __CUDA_ARCH__.

template <class T> __host__ __device__ void g(T) { __syncthreads(); }
__global__ void k() { g(1); }
