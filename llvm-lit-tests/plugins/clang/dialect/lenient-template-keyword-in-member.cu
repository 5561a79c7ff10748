// nvcc: accept
// NO-TIDY: a test of the verdict alone
// A member defined in its class may omit the template keyword.

// clang-format off
template <class T> struct Tile { template <int N> __device__ int at(int v) const { return N + v; } };
template <class T> struct User { Tile<T> t; __device__ int f() { return t.at<(1 > 0) + 1>(1); } };
__global__ void kernel(int *out) { *out = User<int>().f(); }
