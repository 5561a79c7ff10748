// nvcc: accept
// NO-TIDY: a test of the verdict alone
// A function may be declared in a block.

__device__ int f() { return 1; }
__global__ void kernel(int *out) {
  __device__ int f();
  *out = f();
}
