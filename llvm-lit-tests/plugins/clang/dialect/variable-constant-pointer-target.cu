// nvcc: accept
// NO-TIDY: a test of the verdict alone
// Device code may write through a __constant__ pointer.

__constant__ int *c;
__global__ void kernel() {
  c[0] = 1;
  *c = 2;
}
