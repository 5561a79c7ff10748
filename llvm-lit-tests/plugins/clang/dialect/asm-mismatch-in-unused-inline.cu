// nvcc: reject
// error: constraint 'r' needs a 32-bit integer operand, not 'int *'
// NO-TIDY: a test of the verdict alone
// Operands are checked even in an unused inline function.

inline __device__ void f(int *p) { asm("prefetch.L1 [%0];" ::"r"(p)); }
