// nvcc: reject
// error: dynamic initialization is not supported for __device__,
// NO-TIDY: a test of the verdict alone
// A __device__ variable needs a constant initializer.

__device__ int f() { return 1; }
__device__ int v = f();
