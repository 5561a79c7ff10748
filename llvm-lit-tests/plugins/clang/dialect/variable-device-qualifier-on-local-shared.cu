// nvcc: accept
// NO-TIDY: a test of the verdict alone
// A block-scope __shared__ variable may also carry __device__ and static.

__global__ void kernel(int *out) {
  __device__ __shared__ int a[4];
  static __shared__ __align__(16) int b[4];
  a[threadIdx.x] = b[threadIdx.x] = *out;
  __syncthreads();
  *out = a[0] + b[1];
}
