// nvcc: accept
// NO-TIDY: a test of the verdict alone
// Narrowing a floating constant to an integer is accepted in device code.

__device__ int f() {
  int a{1.5};
  return a;
}
