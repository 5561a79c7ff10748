// nvcc: reject
// error: constraint 'n' needs a constant
// NO-TIDY: a test of the verdict alone
// The "n" constraint needs a constant.

__global__ void kernel(int *out) {
  asm("mov.b32 %0, %1;" : "=r"(*out) : "n"(out[1]));
}
