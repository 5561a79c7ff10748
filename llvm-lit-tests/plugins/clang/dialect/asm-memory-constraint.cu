// nvcc: reject
// error: 'm' is not a PTX constraint
// NO-TIDY: a test of the verdict alone
// Inline PTX has no "m" constraint.

__global__ void kernel(int *out) {
  asm("mov.b32 %0, %1;" : "=r"(*out) : "m"(out[1]));
}
