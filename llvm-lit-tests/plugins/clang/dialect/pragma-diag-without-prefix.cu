// nvcc: reject
// flags: --Werror=all-warnings
// error: unused variable 'unused' [#177]
// NO-TIDY: a test of the verdict alone
// The diagnostic pragmas need their nv_ prefix.

#pragma diag_suppress 177
__global__ void kernel(int *out) {
  int unused;
  *out = 1;
}
