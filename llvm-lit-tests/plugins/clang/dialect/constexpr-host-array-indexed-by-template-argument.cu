// nvcc: accept
// NO-TIDY: a test of the verdict alone
// Device code may index a constexpr host array with a template argument.

constexpr int a[2] = {1, 2};
template <int N> __global__ void k(int *p) {
  int v = a[N];
  *p = v;
}
template __global__ void k<1>(int *);
