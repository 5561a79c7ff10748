// nvcc: reject
// error: declaration of 'N' shadows template parameter
// NO-TIDY: a test of the verdict alone
// A local variable cannot hide a template parameter.

template <int N> __device__ int f() {
  int N = 1;
  return N;
}
