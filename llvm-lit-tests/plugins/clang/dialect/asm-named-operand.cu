// nvcc: reject
// error: inline PTX cannot refer to an operand by name
// NO-TIDY: a test of the verdict alone
// Operands have no names.

__global__ void kernel(int *out) { asm("mov.b32 %[v], 1;" : [v] "=r"(*out)); }
