// nvcc: accept
// NO-TIDY: a test of the verdict alone
// Device code may take the size of a host variable.

int v[3];
__global__ void kernel(int *out) { *out = sizeof v; }
