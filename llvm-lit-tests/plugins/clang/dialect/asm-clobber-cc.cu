// nvcc: reject
// error: inline PTX cannot clobber anything but "memory"
// NO-TIDY: a test of the verdict alone
// Inline PTX cannot clobber cc.

__global__ void kernel(int *out) {
  asm volatile("mov.b32 %0, 1;" : "=r"(*out) : : "cc", "memory");
}
