// nvcc: accept
// NO-TIDY: a test of the verdict alone
// In device code, a call with dependent arguments finds a function of a
// dependent base.

template <class T> struct B {
  __device__ T g(T v) { return v; }
};
template <class T> struct D : B<T> {
  __device__ T f(T v) { return g(v); }
};
__global__ void kernel(int *out) { *out = D<int>().f(1); }
