// nvcc: reject
// error: data member 'v' cannot be __device__
// NO-TIDY: a test of the verdict alone
// A static data member cannot be __device__.

struct S {
  static __device__ int v;
};
__device__ int S::v;
