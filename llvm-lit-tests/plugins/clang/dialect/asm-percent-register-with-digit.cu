// nvcc: reject
// error: inline PTX cannot have an operand modifier
// NO-TIDY: a test of the verdict alone
// A single percent sign before a letter and a digit is an operand modifier.

__global__ void kernel(int *out) {
  asm("{ .reg .b32 %r1; mov.b32 %r1, 1; mov.b32 %0, %r1; }"
      : "=r"(*out)
      : "r"(1));
}
