// nvcc: accept
// NO-TIDY: a test of the verdict alone
// The template keyword may precede a name with no template arguments.

struct S {
  template <class T> static __device__ T f(T v) { return v; }
};
template <class C> __device__ int g() { return C::template f(1); }
__global__ void kernel(int *out) { *out = g<S>(); }
