// nvcc: reject
// error: device code cannot use host variable 'v'
// NO-TIDY: a test of the verdict alone
// Device code cannot read a host variable.

int v;
__global__ void kernel(int *out) { *out = v; }
