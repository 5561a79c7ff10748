// nvcc: accept
// NO-TIDY: a test of the verdict alone
// An inline __device__ function that nothing uses may contain a call to a host
// function.

int read_seed();
inline __device__ int never_called() { return read_seed(); }
__global__ void kernel(int *out) { *out = 0; }
