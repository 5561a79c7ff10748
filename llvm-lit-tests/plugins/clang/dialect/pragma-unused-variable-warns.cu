// nvcc: reject
// flags: --Werror=all-warnings
// error: unused variable 'unused' [#177]
// NO-TIDY: a test of the verdict alone
// An unused variable is a warning.

__global__ void kernel(int *out) {
  int unused;
  *out = 1;
}
