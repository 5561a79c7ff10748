// nvcc: accept
// NO-TIDY: a test of the verdict alone
// A register of the statement's own may have a single percent sign.

__global__ void kernel(int *out) {
  asm("{ .reg .b32 %tmp; .reg .pred %p; mov.b32 %tmp, %tid.x; mov.b32 %0, "
      "%tmp; }"
      : "=r"(*out));
}
