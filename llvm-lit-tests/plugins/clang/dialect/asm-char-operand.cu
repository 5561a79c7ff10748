// nvcc: reject
// error: constraint 'r' needs a 32-bit integer operand, not 'char'
// NO-TIDY: a test of the verdict alone
// An 8-bit operand fits no constraint.

__global__ void kernel(int *out, char v) {
  asm("mov.b32 %0, %1;" : "=r"(*out) : "r"(v));
}
