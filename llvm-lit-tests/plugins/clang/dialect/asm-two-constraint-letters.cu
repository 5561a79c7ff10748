// nvcc: reject
// error: 'rn' is not a PTX constraint
// NO-TIDY: a test of the verdict alone
// A constraint has one letter.

__global__ void kernel(int *out) {
  asm("mov.b32 %0, %1;" : "=r"(*out) : "rn"(1));
}
