// nvcc: reject
// error: device-side kernel call/launch is not supported
// NO-TIDY: a test of the verdict alone
// Without -rdc, a kernel cannot launch a kernel.

__global__ void a() {}
__global__ void b() { a<<<1, 1>>>(); }
