// nvcc: reject
// error: unused variable 'unused' [#177]
// NO-TIDY: a test of the verdict alone
// nv_diag_error makes a warning an error.

#pragma nv_diag_error 177
__global__ void kernel(int *out) {
  int unused;
  *out = 1;
}
