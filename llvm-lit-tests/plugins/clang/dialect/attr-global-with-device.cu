// nvcc: reject
// error: a kernel cannot also be __host__ or __device__
// NO-TIDY: a test of the verdict alone
// A function cannot be both __global__ and __device__.

__global__ __device__ void kernel() {}
