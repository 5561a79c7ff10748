// nvcc: reject
// error: constraint 'f' needs a 32-bit floating-point operand, not 'double'
// NO-TIDY: a test of the verdict alone
// A double does not fit "f".

__global__ void kernel(float *out) {
  asm("mov.b32 %0, %1;" : "=f"(*out) : "f"(1.0));
}
