// nvcc: reject
// error: constraint 'r' needs a 32-bit integer operand, not 'const int *'
// NO-TIDY: a test of the verdict alone
// An inline PTX operand must have the size that its constraint letter names.

__global__ void kernel(const int *in, int *out) {
  int v;
#ifdef FIXED
  asm("ld.global.s32 %0, [%1];" : "=r"(v) : "l"(in));
#else
  asm("ld.global.s32 %0, [%1];" : "=r"(v) : "r"(in));
#endif
  *out = v;
}
