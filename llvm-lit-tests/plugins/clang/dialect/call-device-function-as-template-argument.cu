// nvcc: accept
// NO-TIDY: a test of the verdict alone
// Host code may pass a __device__ function as a template argument.

__device__ int f(int v) { return v; }
__device__ float f(float v) { return v; }
template <int (*F)(int)> __global__ void kernel(int *out) { *out = F(1); }
void run(int *out) { kernel<f><<<1, 1>>>(out); }
