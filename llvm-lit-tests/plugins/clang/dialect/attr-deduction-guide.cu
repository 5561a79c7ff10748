// nvcc: accept
// NO-TIDY: a test of the verdict alone
// A deduction guide needs no execution space.

template <class T> struct S {
  T v;
  __device__ S(T v) : v(v) {}
};
template <class T> S(T *) -> S<long>;
template <class T> struct A {
  T v;
};
template <class T> __host__ __device__ A(T) -> A<T>;
__global__ void kernel(int *out) {
  S s(1);
  A a{2};
  *out = s.v + a.v;
}
