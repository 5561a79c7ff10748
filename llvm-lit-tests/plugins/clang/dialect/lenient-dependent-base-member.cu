// nvcc: reject
// error: use of undeclared identifier 'v'
// NO-TIDY: a test of the verdict alone
// A member of a dependent base needs this->.

template <class T> struct B {
  T v;
};
template <class T> struct D : B<T> {
  __device__ T f() { return v; }
};
__global__ void kernel(int *out) { *out = D<int>().f(); }
