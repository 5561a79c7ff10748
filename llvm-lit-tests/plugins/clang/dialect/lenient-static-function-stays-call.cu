// nvcc: accept
// needs: patched-clang
// NO-TIDY: a test of the verdict alone
// A dependent name that is a type in one class and a function in another serves
// both.

struct A {
  using make = int;
};
template <class C> __device__ int f() { return C::make(1); }
struct B {
  static __device__ int make(int v) { return v; }
};
__global__ void kernel(int *out) { *out = f<A>() + f<B>(); }
