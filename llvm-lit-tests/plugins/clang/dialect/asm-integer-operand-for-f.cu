// nvcc: reject
// error: constraint 'f' needs a 32-bit floating-point operand, not 'int'
// NO-TIDY: a test of the verdict alone
// An integer does not fit "f".

__global__ void kernel(int *out, int v) {
  asm("mov.b32 %0, %1;" : "=r"(*out) : "f"(v));
}
