// nvcc: accept
// NO-TIDY: a test of the verdict alone
// A definition without execution-space attributes inherits them from the
// earlier declaration.

__host__ __device__ int twice(int v);
int twice(int v) { return 2 * v; }
__global__ void kernel(int *out) { *out = twice(*out); }
int on_host() { return twice(4); }
