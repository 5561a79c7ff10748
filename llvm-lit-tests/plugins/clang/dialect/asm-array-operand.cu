// nvcc: accept
// NO-TIDY: a test of the verdict alone
// An array operand decays to a pointer.

__global__ void kernel(long *out) {
  __shared__ int a[2];
  asm("mov.b64 %0, %1;" : "=l"(*out) : "l"(a));
}
