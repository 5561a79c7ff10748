// nvcc: accept
// flags: --Werror=all-warnings
// NO-TIDY: a test of the verdict alone
// An unroll pragma works in a member defined in its class, and on a range-based
// for.

template <int N> struct S {
  __device__ void f(int (&a)[4]) {
#pragma unroll N
    for (int &v : a)
      ++v;
    if (a[0])
#pragma unroll
      for (int i = 0; i < N; ++i)
        a[i] = 0;
  }
};
__global__ void kernel(int (*a)[4]) { S<2>().f(*a); }
