// nvcc: reject
// error: constraint 'l' needs a 64-bit integer operand, not 'int'
// NO-TIDY: a test of the verdict alone
// A 32-bit operand does not fit "l".

__global__ void kernel(long *out, int v) {
  asm("mov.b64 %0, %1;" : "=l"(*out) : "l"(v));
}
