// nvcc: accept
// NO-TIDY: a test of the verdict alone
// Narrowing a constant that does not fit is accepted in device code.

__device__ unsigned f() {
  unsigned a[] = {-1};
  char c[] = {200};
  return a[0] + c[0];
}
