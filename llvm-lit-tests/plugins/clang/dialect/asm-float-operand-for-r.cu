// nvcc: reject
// error: constraint 'r' needs a 32-bit integer operand, not 'float'
// NO-TIDY: a test of the verdict alone
// A float does not fit "r".

__global__ void kernel(int *out, float v) {
  asm("mov.b32 %0, %1;" : "=r"(*out) : "r"(v));
}
