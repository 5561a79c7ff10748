// nvcc: accept
// NO-TIDY: a test of the verdict alone
// A static local variable in device code may have a memory space.

__global__ void kernel(int *out) {
  static __device__ int a = 1;
  static __constant__ int b = 2;
  static int c;
  *out = a + b + c++;
}
