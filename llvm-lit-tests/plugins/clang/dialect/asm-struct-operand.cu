// nvcc: reject
// error: constraint 'r' needs a 32-bit integer operand, not 'short2' (aka
// NO-TIDY: a test of the verdict alone
// An operand must be a scalar.

__global__ void kernel(int *out, short2 v) {
  asm("mov.b32 %0, %1;" : "=r"(*out) : "r"(v));
}
