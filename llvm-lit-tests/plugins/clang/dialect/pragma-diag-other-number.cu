// nvcc: reject
// flags: --Werror=all-warnings
// error: unused variable 'unused' [#177]
// NO-TIDY: a test of the verdict alone
// A pragma for another number leaves a warning on.

#pragma nv_diag_suppress 550
__global__ void kernel(int *out) {
  int unused;
  *out = 1;
}
