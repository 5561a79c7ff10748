// nvcc: accept
// NO-TIDY: a test of the verdict alone
// A device function may end without a value, or return none.

__device__ int f(int v) {
  if (v)
    return 1;
}
__device__ int g(int v) {
  if (v)
    return;
  return 1;
}
