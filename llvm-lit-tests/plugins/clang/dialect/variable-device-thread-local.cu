// nvcc: reject
// error: __device__ variable 'v' cannot be thread_local
// NO-TIDY: a test of the verdict alone
// A __device__ variable cannot be thread_local.

__device__ thread_local int v;
