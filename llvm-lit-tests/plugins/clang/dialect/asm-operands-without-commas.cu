// nvcc: accept
// NO-TIDY: a test of the verdict alone
// The commas between the operands of an asm statement are optional in device
// code.

__global__ void kernel(int *out, int a, int b) {
  int sum;
  asm("add.s32 %0, %1, %2;" : "=r"(sum) : "r"(a) "r"(b));
  *out = sum;
}
