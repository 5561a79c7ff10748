// nvcc: accept
// NO-TIDY: a test of the verdict alone
// A variable template may be __device__ or __constant__.

template <class T> __device__ T v = 1;
template <class T> __constant__ T c[2];
__global__ void kernel(int *out) { *out = v<int> + c<int>[0]; }
