// nvcc: accept
// NO-TIDY: a test of the verdict alone
// Host code keeps its own asm.

int run(int v) {
  asm("addl %k1, %k0; movb %b0, %%al" : "+r"(v) : "r"(1) : "eax", "cc");
  return v;
}
