// nvcc: reject
// flags: --Werror=all-warnings
// error: unused variable 'unused' [#177]
// NO-TIDY: a test of the verdict alone
// A warning returns after its pragma is popped.

#pragma nv_diagnostic push
#pragma nv_diag_suppress 177
#pragma nv_diagnostic pop
__global__ void kernel(int *out) {
  int unused;
  *out = 1;
}
