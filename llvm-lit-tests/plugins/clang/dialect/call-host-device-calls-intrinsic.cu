// nvcc: reject
// error: reference to __device__ function '__popc' in __host__ __device__
// NO-TIDY: a test of the verdict alone
// A __host__ __device__ function cannot call a device intrinsic outside
// __CUDA_ARCH__.

__host__ __device__ int g(int v) { return __popc(v); }
