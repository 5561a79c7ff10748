// nvcc: accept
// NO-TIDY: a test of the verdict alone
// __device__ may accompany __constant__ and __managed__.

__device__ __constant__ int a = 1;
__managed__ __device__ int b = 2;
__device__ __shared__ int c;
__global__ void kernel(int *out) { *out = a + b + c; }
