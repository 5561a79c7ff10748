// nvcc: reject
// error: cannot take the address of built-in variable 'threadIdx'
// NO-TIDY: a test of the verdict alone
// Device code cannot take the address of threadIdx.

__global__ void kernel(const uint3 **out) { *out = &threadIdx; }
