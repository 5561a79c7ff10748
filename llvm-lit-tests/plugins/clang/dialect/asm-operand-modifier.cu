// nvcc: reject
// error: inline PTX cannot have an operand modifier
// NO-TIDY: a test of the verdict alone
// Inline PTX has no operand modifiers.

__global__ void k(int *p) { asm("add.s32 %0, %0, %n1;" : "+r"(*p) : "n"(1)); }
