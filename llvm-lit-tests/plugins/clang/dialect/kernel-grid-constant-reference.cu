// nvcc: reject
// error: __grid_constant__ is only allowed on const-qualified kernel
// NO-TIDY: a test of the verdict alone
// A __grid_constant__ parameter cannot be a reference.

__global__ void kernel(const __grid_constant__ int &v) {}
