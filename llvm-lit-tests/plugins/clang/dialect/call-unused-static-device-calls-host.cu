// nvcc: accept
// NO-TIDY: a test of the verdict alone
// A static __device__ function that nothing uses may call a host function.

int f();
static __device__ int g() { return f(); }
