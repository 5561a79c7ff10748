// nvcc: reject
// flags: --Werror=all-warnings
// error: unused variable 'unused' [#177]
// NO-TIDY: a test of the verdict alone
// nv_diag_default brings a warning back.

#pragma nv_diag_suppress 177
#pragma nv_diag_default 177
__global__ void kernel(int *out) {
  int unused;
  *out = 1;
}
