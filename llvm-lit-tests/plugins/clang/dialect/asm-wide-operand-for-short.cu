// nvcc: reject
// error: constraint 'h' needs a 16-bit integer operand, not 'int'
// NO-TIDY: a test of the verdict alone
// A 32-bit operand does not fit "h".

__global__ void kernel(int *out) { asm("mov.b16 %0, 1;" : "=h"(*out)); }
