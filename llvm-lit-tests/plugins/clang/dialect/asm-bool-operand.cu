// nvcc: reject
// error: constraint 'r' needs a 32-bit integer operand, not 'bool'
// NO-TIDY: a test of the verdict alone
// A bool does not fit "r".

__global__ void kernel(int *out, bool v) {
  asm("mov.b32 %0, %1;" : "=r"(*out) : "r"(v));
}
