// nvcc: reject
// error: expected string literal or parenthesized constant expression in
// NO-TIDY: a test of the verdict alone
// An operand list cannot end with a comma.

__global__ void kernel(int *out) {
  asm("mov.b32 %0, %1;" : "=r"(*out), : "r"(1), );
}
