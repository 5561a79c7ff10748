// nvcc: reject
// error: invalid operand number in inline asm string
// NO-TIDY: a test of the verdict alone
// An operand number must exist.

__global__ void kernel(int *out) { asm("mov.b32 %0, %1;" : "=r"(*out)); }
