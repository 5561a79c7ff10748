// nvcc: accept
// NO-TIDY: a test of the verdict alone
// Device code may take the address of a kernel.

__global__ void a() {}
__global__ void b(void **out) { *out = (void *)a; }
