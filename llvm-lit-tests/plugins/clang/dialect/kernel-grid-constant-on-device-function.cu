// nvcc: reject
// error: __grid_constant__ is only allowed on a kernel
// NO-TIDY: a test of the verdict alone
// __grid_constant__ is for kernel parameters.

__device__ void f(const __grid_constant__ int v) {}
