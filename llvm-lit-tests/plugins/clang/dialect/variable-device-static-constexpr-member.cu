// nvcc: reject
// error: data member 'v' cannot be __device__
// NO-TIDY: a test of the verdict alone
// A static constexpr data member cannot be __device__.

struct S {
  static constexpr __device__ int v[2] = {1, 2};
};
