// nvcc: accept
// NO-TIDY: a test of the verdict alone
// An execution space on a typedef is ignored.

typedef __device__ int (*Op)(int);
__device__ int id(int v) { return v; }
__global__ void kernel(int *out) {
  Op op = id;
  *out = op(1);
}
