// nvcc: accept
// NO-TIDY: a test of the verdict alone
// Inline PTX with operands may name a special register with a single percent
// sign.

__global__ void kernel(unsigned *out) {
  unsigned lane, below;
  asm("mov.u32 %0, %laneid;" : "=r"(lane));
  asm("mov.u32 %0, %lanemask_lt;" : "=r"(below));
  out[lane] = below;
}
